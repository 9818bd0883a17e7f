// The slider on the weight of A*'s estimate. The page comes with a figure for each setting.

addEventListener("DOMContentLoaded", () => {
  for (const root of findAll(document, ".weights")) {
    const figures = findAll(root, "figure");
    const slider = make("input", {
      type: "range",
      className: "screen-only",
      ariaLabel: say("weights.slider"),
      max: `${figures.length - 1}`,
      value: `${figures.findIndex((figure) => !figure.hidden)}`,
    });
    const show = () => {
      figures.forEach((figure, at) => (figure.hidden = at !== slider.valueAsNumber));
      slider.ariaValueText = findAll(figures[slider.valueAsNumber], "figcaption")[0].textContent;
    };
    slider.addEventListener("input", show);
    // mdBook turns the page on the arrow keys.
    slider.addEventListener("keydown", (event) => event.stopPropagation());
    root.append(slider);
    show();
  }
});
