// Shows what a term or a column means where the reader points at it, taps it or tabs to it.
"use strict";

{
  const tip = Object.assign(document.createElement("div"), { id: "tip", role: "tooltip", hidden: true });
  document.body.append(tip);

  function show(place, meaning) {
    Object.assign(tip, { textContent: meaning, hidden: false });
    tip.style.left = 0; // so that its width is not cut by the edge
    const box = place.getBoundingClientRect(), room = document.documentElement.clientWidth - tip.offsetWidth - 8;
    tip.style.left = `${scrollX + Math.max(8, Math.min(box.left, room))}px`;
    tip.style.top = `${scrollY + box.bottom + 6}px`;
  }

  function explain(place, meaning) {
    Object.assign(place, { tabIndex: 0, ariaDescription: meaning }).classList.add("explained");
    for (const event of ["mouseenter", "focus"]) place.addEventListener(event, () => show(place, meaning));
    for (const event of ["mouseleave", "blur"]) place.addEventListener(event, () => (tip.hidden = true));
  }

  function patternOf(term) {
    const name = term.textContent.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const word = term.dataset.pattern ? `(?:${term.dataset.pattern})\\p{L}*` : `${name}(?![\\p{L}\\d_])`;
    return new RegExp(`(?<![\\p{L}\\d_])${word}`, "u");
  }

  // Only its first use in each entry, so that the text stays calm.
  function mark(entry, pattern, meaning) {
    for (const text of [...entry.querySelectorAll("p, figcaption")].flatMap((place) => [...place.childNodes])) {
      const found = text.nodeType === Node.TEXT_NODE && pattern.exec(text.data);
      if (!found) continue;
      const word = text.splitText(found.index), term = document.createElement("span");
      word.splitText(found[0].length);
      word.replaceWith(term);
      term.append(word);
      explain(term, meaning);
      return;
    }
  }

  for (const term of document.querySelectorAll(".terms dt"))
    for (const entry of document.querySelectorAll(".entry, .details, main > figure"))
      mark(entry, patternOf(term), term.nextElementSibling.textContent);
  for (const heading of document.querySelectorAll("th[title]")) {
    explain(heading, heading.title);
    heading.removeAttribute("title");
  }
  addEventListener("keydown", (event) => event.key === "Escape" && (tip.hidden = true));
}
