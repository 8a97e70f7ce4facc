// The views, driven as a person would from file://. They share one browser, which is slow to start.
import "./views/step.js";
import "./views/practise.js";
import "./views/play.js";
import "./views/measure.js";
import "./views/compete.js";
