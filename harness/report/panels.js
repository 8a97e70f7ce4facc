// Shows the plots of one game at a time, and saves a panel as a picture of its own.
"use strict";

{
  const panels = [...document.querySelectorAll(".panels > div")];
  const chooser = document.getElementById("plotted");

  function choose() {
    for (const panel of panels)
      panel.hidden = !panel.closest(".entry") && chooser.value !== "" && panel.dataset.game !== chooser.value;
  }

  // The figure's first panel holds the point shapes of all.
  function pictureOf(panel) {
    const picture = panel.querySelector("svg").cloneNode(true);
    if (!picture.querySelector("defs")) picture.prepend(panel.parentNode.querySelector("defs").cloneNode(true));
    picture.setAttribute("style", "background: white; font-family: sans-serif");
    return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  }

  for (const panel of panels) {
    const name = `${panel.parentNode.dataset.name}-${panel.dataset.game}`.replace(/[^\w=-]+/g, "-");
    const textContent = panel.parentNode.dataset.save;
    const link = Object.assign(document.createElement("a"), { textContent, download: `${name}.svg`, href: "#plots" });
    link.addEventListener("click", () => (link.href = pictureOf(panel)));
    panel.append(link);
  }
  if (chooser) {
    chooser.parentNode.hidden = false;
    chooser.addEventListener("change", choose);
    addEventListener("pageshow", choose);
  }
}
