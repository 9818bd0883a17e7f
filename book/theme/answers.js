// Keeps the options that a reader has chosen and the hints that they have opened.

{
  // Their order in the page as it was built is the same in every edition.
  const folds = /** @type {HTMLDetailsElement[]} */ (findAll(document, ".quiz details, .hint"));
  followMemory("opened", (/** @type {boolean[]} */ opened) => {
    // Once the page has gained or lost some, they would be the wrong ones.
    if (opened.length === folds.length) folds.forEach((fold, at) => (fold.open = opened[at]));
  });
  const keep = () =>
    remember(
      "opened",
      folds.map((fold) => fold.open),
    );
  // The `toggle` event comes later, and so not at all if the reader leaves at once.
  const observer = new MutationObserver(keep);
  for (const fold of folds) observer.observe(fold, { attributeFilter: ["open"] });
}
