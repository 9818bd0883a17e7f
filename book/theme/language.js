// A link in the menu bar to the same page of the other edition.

{
  const [folder, lang] = IS_CHINESE ? ["en", "en"] : ["zh", "zh-CN"];
  const here = new URL(path_to_root || ".", location.href);
  const there = new URL(`../${folder}/`, here);

  // A stock `mdbook serve` has one edition, at the root, and so nowhere to switch to.
  if (/\/(en|zh)\/$/.test(here.pathname)) {
    const link = make("a", { className: "edition", lang, hreflang: lang }, WORDS.otherEdition);
    const aim = () => {
      link.href = there + location.pathname.slice(here.pathname.length) + location.hash;
    };
    aim();
    link.addEventListener("click", aim);
    document.querySelector(".right-buttons")?.prepend(link);
  }
}
