// A link in the menu bar to the same place in each other edition.

/** The fragment of the section that the reader has got to. Its id is the same in every edition. */
function currentSection() {
  const headings = findAll(document, "main :is(h2, h3, h4)[id]");
  const named = headings.find(({ id }) => location.hash === `#${id}`);
  const top = (/** @type {Element} */ heading) => heading.getBoundingClientRect().top;
  // One that a link led to may be too near the end to reach the top of the window.
  const isNamedInView = named && top(named) >= 0 && top(named) < innerHeight;
  const heading = isNamedInView ? named : headings.findLast((it) => top(it) < innerHeight / 3);
  return heading && scrollY > 0 ? `#${heading.id}` : "";
}

{
  const here = new URL(path_to_root || ".", location.href);
  const page = location.pathname.slice(here.pathname.length);
  // A stock `mdbook serve` has one edition, at the root, and so nowhere to switch to.
  const editions = here.pathname === "/" ? null : document.querySelector(".editions");
  for (const link of editions ? findAll(editions, "a") : []) {
    const twin = new URL(`../${link.dataset.folder}/${page}`, here);
    link.setAttribute("href", `${twin}`);
    for (const use of ["click", "auxclick", "contextmenu"]) {
      link.addEventListener(use, () => {
        link.setAttribute("href", twin + memoryAsQuery() + currentSection());
      });
    }
    document.querySelector(".right-buttons")?.prepend(link);
  }
}
