// mdBook's own menus: in the edition's language, and within reach of a keyboard and a screen reader.

{
  const LABELS = {
    "#mdbook-sidebar, #mdbook-sidebar-toggle": say("menu.contents"),
    "#mdbook-theme-toggle, #mdbook-theme-list": say("menu.theme"),
    '.right-buttons a[href$="print.html"]': say("menu.print"),
    ".nav-wrapper, .nav-wide-wrapper": say("menu.pages"),
    'a[rel~="prev"]': say("menu.previous"),
    'a[rel~="next"]': say("menu.next"),
    ".clip-button": say("menu.copy"),
  };
  for (const [selector, label] of Object.entries(LABELS)) {
    for (const element of findAll(document, selector)) {
      element.ariaLabel = label;
      if (element.title) element.title = label;
    }
  }
  for (const button of findAll(document, "#mdbook-theme-list button")) {
    button.textContent = say(`theme.${button.id.replace("mdbook-theme-", "")}`);
  }
  const keys = [say("menu.key-arrows"), say("menu.key-search"), say("menu.key-help")];
  const help = [make("h2", {}, say("menu.keys")), ...keys.map((line) => make("p", {}, line))];
  document.getElementById("mdbook-help-popup")?.replaceChildren(...help);
  for (const bar of findAll(document, "#mdbook-menu-bar")) bar.role = "banner";

  // It is a <label>, which no key presses.
  for (const toggle of findAll(document, "#mdbook-sidebar-toggle")) {
    const button = makeButton("", () => toggle.click());
    Object.assign(button, {
      className: "icon-button",
      title: toggle.title,
      ariaLabel: toggle.title,
    });
    button.append(...toggle.children);
    toggle.hidden = true;
    toggle.after(button);
  }

  // Markdown has no way to leave the corner of a table without a heading.
  for (const corner of findAll(document, "th:empty")) corner.replaceWith(make("td"));

  // Whatever is too wide for the screen scrolls, and so must take the focus.
  const overflows = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    }
  });
  for (const box of findAll(document, "pre, pre code, .table-wrapper")) overflows.observe(box);
}
