// For the site's front door and its 404 page, each of which has a link to every edition.

/** Goes on to the edition in the language that the reader likes best, or else the first. */
function enterEdition() {
  const links = [...document.links];
  const wanted = navigator.languages.map((tag) => `${tag.split("-")[0]}/index.html`);
  const offers = wanted.map((href) => links.find((link) => link.getAttribute("href") === href));
  location.replace((offers.find(Boolean) ?? links[0]).href + location.hash);
}

/** Only the host knows where it has put the site, so this asks at each folder on the way up. */
async function aimAtSite() {
  const links = [...document.links];
  const first = links[0].getAttribute("href") ?? "";
  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    const isSite = (await fetch(new URL(first, folder), { method: "HEAD" })).ok;
    if (isSite || folder.pathname === "/") {
      for (const link of links) link.href = `${folder}${link.getAttribute("href")}`;
      return;
    }
  }
}
