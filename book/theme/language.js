// A link in the menu bar to the same page of each other edition.

for (const link of findAll(document.querySelector(".editions") ?? make("p"), "a")) {
  const here = new URL(path_to_root || ".", location.href);
  // A stock `mdbook serve` has one edition, at the root, and so nowhere to switch to.
  if (here.pathname === "/") break;
  const there = new URL(`../${link.dataset.folder}/`, here);
  const aim = () => {
    link.setAttribute(
      "href",
      there + location.pathname.slice(here.pathname.length) + location.hash,
    );
  };
  aim();
  link.addEventListener("click", aim);
  document.querySelector(".right-buttons")?.prepend(link);
}
