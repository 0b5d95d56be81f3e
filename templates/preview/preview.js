// Asks the server for this page several times a second, and swaps in the parts that have changed.
const PAUSE_MS = 120;
const PAUSE_WHEN_AWAY_MS = 1000;
const SLOW_MS = 300;

const status = document.getElementById("status");
const liveParts = (page) => [...page.querySelectorAll("[data-live]")];
// As the server sent them: the user may since have opened or closed something.
const received = new Map(liveParts(document).map((part) => [part.id, part.innerHTML]));
let version = "";

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

// The pages in view are loaded before they are swapped in, so that nothing flashes.
async function loadPagesInView(pages) {
  const old = document.querySelectorAll("#pages img");
  const inView = [...pages.querySelectorAll("img")].filter((_, at) => old[at] && isInView(old[at]));
  for (const image of inView) image.loading = "eager";
  if (!document.hidden) await Promise.allSettled(inView.map((image) => image.decode()));
}

async function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const changed = liveParts(page).filter((part) => part.innerHTML !== received.get(part.id));
  for (const part of changed) received.set(part.id, part.innerHTML);
  const parts = changed.map((part) => document.importNode(part, true));
  await Promise.all(parts.map(loadPagesInView));
  const [left, top] = [scrollX, scrollY];
  for (const part of parts) document.getElementById(part.id).replaceChildren(...part.childNodes);
  scrollTo(left, top);
  document.title = page.title;
}

async function refresh() {
  const slow = setTimeout(() => (status.textContent = "Drawing…"), SLOW_MS);
  let pause = document.hidden ? PAUSE_WHEN_AWAY_MS : PAUSE_MS;
  try {
    const response = await fetch(document.body.dataset.address, { headers: { "If-None-Match": version } });
    if (response.ok) {
      await show(await response.text());
      version = response.headers.get("ETag");
    }
    status.textContent = "";
  } catch {
    status.textContent = "The preview has stopped. Run it again to reconnect.";
    pause = PAUSE_WHEN_AWAY_MS;
  }
  clearTimeout(slow);
  setTimeout(refresh, pause);
}

document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest" });
refresh();
