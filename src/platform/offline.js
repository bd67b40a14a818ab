// The service worker, which keeps one whole build for offline use. The build puts BUILD and ASSETS above this text.
//
// A page names its assets by their content, so no cache can pair it with another build's. A new worker takes over
// only when the old one's tabs are all closed, and only then is the old build removed.
/* global BUILD, ASSETS */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// @ts-expect-error: declared by the build
const [build, assets] = /** @type {[string, string[]]} */ ([BUILD, Object.values(ASSETS)]);
const family = `pandemonium ${worker.registration.scope} `;
const PATIENCE_MS = 4000;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.clone().text();
  if (!assets.every((name) => html.includes(name))) throw new Error("the site changed while it was being kept");
  const cache = await caches.open(family + build);
  await cache.addAll(assets);
  await cache.put("./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + build);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network's page, so that an update arrives at once; or the kept one, if the network fails or dawdles.
 * @param {Request} request
 */
async function page(request) {
  const kept = await (await caches.open(family + build)).match("./");
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.status < 400 ? response : kept), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(page(request));
  } else if (/-\d+-\d+\.\w+$/.test(path)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept || fetch(request)));
  }
});
