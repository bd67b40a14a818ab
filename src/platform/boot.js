// Starts the app, and speaks for it when it cannot: before the wasm arrives, in an old browser, after a failure.
// Old browsers must be able to parse this, so it keeps to ES5.
(function () {
  "use strict";
  var root = document.documentElement;
  var framed = window.top !== window;
  /** @type {Record<string, string>} */
  var assets = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("assets")).innerHTML);
  /** @type {BlobPart[]} */
  var work = [];

  /** @param {string} key */
  function stored(key) {
    try {
      return localStorage.getItem("pandemonium:" + key);
    } catch (blocked) {
      return null;
    }
  }

  /** @param {string} state */
  function show(state) {
    root.setAttribute("data-state", state);
  }

  /** @param {string} name */
  function fetchAsset(name) {
    return fetch(assets[name]).then(function (response) {
      if (!response.ok) throw new TypeError(name + ": " + response.status);
      // Some LMSs do not know wasm's media type, and a browser compiles as it downloads only with the right one.
      return /\.wasm$/.test(name) ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
    });
  }

  /**
   * The bindings are a module; a blob gives them the right media type whatever the server says.
   * @param {string} name
   */
  function start(name) {
    var code = fetchAsset(name + "_bg.wasm");
    return Promise.all([fetchAsset(name + ".js"), code])
      .then(function (responses) {
        return responses[0].text();
      })
      .then(function (source) {
        return Function("address", "return import(address)")(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      })
      .then(function (bindings) {
        return bindings["default"]({ module_or_path: code });
      });
  }

  /** @param {unknown} error */
  function noticeFailure(error) {
    var isOurs = error instanceof Error && !("refused" in error) && /wasm/.test(error.stack || "");
    if (!isOurs) return;
    show("failed");
    Array.prototype.forEach.call(document.querySelectorAll("dialog[open]"), function (dialog) {
      dialog.parentNode.removeChild(dialog);
    });
  }

  // Canvas resizes a frame that asks. On a wide screen the lab fills its frame, so there it asks for a fixed height.
  function reportHeight() {
    new ResizeObserver(function () {
      var height = innerWidth > 700 ? 780 : Math.min(document.body.offsetHeight, 780);
      parent.postMessage({ subject: "lti.frameResize", height: height }, "*");
    }).observe(document.body);
  }

  // The rest of the build is fetched for offline use once the first screen has had the network to itself.
  function keepOffline() {
    if (root.hasAttribute("data-task") || !("serviceWorker" in navigator)) return;
    setTimeout(function () {
      navigator.serviceWorker.register("offline.js")["catch"](function () {});
    }, 2000);
  }

  function rescue() {
    var link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(work, { type: "application/json" }));
    link.download = "pandemonium.json";
    link.click();
  }

  /** @type {any} */ (window).pandemonium = {
    fetchAsset: fetchAsset,
    assetNames: function () {
      return Object.keys(assets);
    },
    template: function () {
      var head = /** @type {HTMLElement} */ (document.head.cloneNode(true));
      /** @type {Element} */ (head.querySelector("#assets")).textContent = "{}";
      /** @type {Element} */ (head.querySelector("title")).textContent = "Pandemonium";
      var splash = /** @type {Element} */ (document.getElementById("splash")).outerHTML;
      return '<!doctype html><html lang="en">' + head.outerHTML + "<body>" + splash + "</body></html>";
    },
    /** @param {BlobPart[]} parts */
    keepForRescue: function (parts) {
      work = parts;
    },
  };
  window.addEventListener("error", function (event) {
    noticeFailure(event.error);
  });
  window.addEventListener("unhandledrejection", function (event) {
    noticeFailure(event.reason);
  });
  document.addEventListener("click", function (event) {
    var target = /** @type {Element} */ (event.target);
    if (target.closest("#rescue")) rescue();
    if (target.closest("#reload")) location.reload();
  });

  var isSupported = typeof WebAssembly === "object" && typeof fetch === "function" && typeof HTMLDialogElement === "function";
  // The download starts before anything else, since reading the storage can take a while.
  if (isSupported) {
    start("page").then(framed ? reportHeight : keepOffline, function (error) {
      if (error instanceof WebAssembly.RuntimeError) return noticeFailure(error);
      show(error instanceof TypeError ? "offline" : "unsupported");
    });
  }
  root.lang = stored("lang") || (/^ru\b/i.test(navigator.language) ? "ru" : "en");
  var prefersDark = typeof matchMedia === "function" && matchMedia("(prefers-color-scheme: dark)").matches;
  root.setAttribute("data-theme", stored("theme") || (prefersDark ? "dark" : "light"));
  show(isSupported ? "loading" : "unsupported");
  if (framed) root.setAttribute("data-framed", "");
})();
