// Picks the language, and explains why the page cannot start when it cannot. This is a classic
// script in old syntax, with its own texts, because it must run where modules do not.

(() => {
  /** @type {Record<string, Record<string, string>>} */
  var TEXTS = {
    en: {
      file: "This page was opened as a file (file://), and browsers do not run its engine that way. Run “python build.py serve” or “gomoku serve”, and open the address that it prints.",
      old: "This browser is too old: it lacks {name}. Update it, or use another.",
      missing: "A file of this page is missing or damaged: {name}",
      retry: "Retry",
    },
    "zh-Hans": {
      file: "本页面是以文件方式（file://）打开的，浏览器不允许这样运行引擎。请运行“python build.py serve”或“gomoku serve”，再打开它显示的网址。",
      old: "浏览器版本过旧，不支持 {name}。请升级或更换浏览器。",
      missing: "页面文件缺失或已损坏：{name}",
      retry: "重试",
    },
    "zh-Hant": {
      file: "本頁面是以檔案方式（file://）開啟的，瀏覽器不允許這樣執行引擎。請執行「python build.py serve」或「gomoku serve」，再開啟它顯示的網址。",
      old: "瀏覽器版本過舊，不支援 {name}。請更新或更換瀏覽器。",
      missing: "頁面檔案遺失或已損毀：{name}",
      retry: "重試",
    },
    ja: {
      file: "このページはファイル（file://）として開かれており、ブラウザはその形ではエンジンを動かしません。「python build.py serve」か「gomoku serve」を実行し、表示されたアドレスを開いてください。",
      old: "ブラウザが古く、{name} がありません。更新するか、別のブラウザを使ってください。",
      missing: "このページのファイルがないか、壊れています：{name}",
      retry: "再試行",
    },
    ko: {
      file: "이 페이지는 파일(file://)로 열렸고, 브라우저는 이 방식으로는 엔진을 실행하지 않습니다. “python build.py serve”나 “gomoku serve”를 실행하고 표시되는 주소를 여세요.",
      old: "브라우저가 오래되어 {name} 기능이 없습니다. 업데이트하거나 다른 브라우저를 쓰세요.",
      missing: "이 페이지의 파일이 없거나 손상되었습니다: {name}",
      retry: "다시 시도",
    },
    ru: {
      file: "Страница открыта как файл (file://), а так браузеры не запускают её движок. Выполните «python build.py serve» или «gomoku serve» и откройте показанный адрес.",
      old: "Браузер устарел: в нём нет {name}. Обновите его или возьмите другой.",
      missing: "Файл страницы отсутствует или повреждён: {name}",
      retry: "Повторить",
    },
    vi: {
      file: "Trang này được mở như một tệp (file://), và trình duyệt không chạy engine theo cách đó. Hãy chạy “python build.py serve” hoặc “gomoku serve”, rồi mở địa chỉ được in ra.",
      old: "Trình duyệt quá cũ: thiếu {name}. Hãy cập nhật hoặc dùng trình duyệt khác.",
      missing: "Một tệp của trang bị thiếu hoặc hỏng: {name}",
      retry: "Thử lại",
    },
  };

  function preferredLanguage() {
    var wanted = navigator.languages || [navigator.language];
    var stem = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
    var known = wanted.filter((tag) => /^(zh|yue)$/.test(stem(tag)) || TEXTS[stem(tag)])[0] || "en";
    if (TEXTS[stem(known)]) return stem(known);
    return !/hans/i.test(known) && /^yue|-(hant|tw|hk|mo)\b/i.test(known) ? "zh-Hant" : "zh-Hans";
  }

  // docs/maintainers/hosting.md says which browsers have these.
  function missingFeature() {
    if (!("noModule" in document.createElement("script"))) return "JavaScript modules";
    if (!("hasOwn" in Object && "toSorted" in Array.prototype)) return "JavaScript 2023";
    if (typeof DecompressionStream !== "function") return "DecompressionStream";
    if (typeof HTMLDialogElement !== "function") return "HTML dialogs";
    if (!("roundRect" in CanvasRenderingContext2D.prototype)) return "Canvas roundRect";
    return "";
  }

  /**
   * @param {string} problem
   * @param {string} name
   */
  function refuse(problem, name) {
    document.documentElement.setAttribute("data-unsupported", "");
    if (!document.body) {
      document.addEventListener("DOMContentLoaded", () => {
        refuse(problem, name);
      });
      return;
    }
    if (document.getElementById("unsupported")) return;
    var texts = TEXTS[document.documentElement.lang];
    var box = document.body.appendChild(document.createElement("div"));
    box.id = "unsupported";
    box.className = "card";
    box.setAttribute("role", "alert");
    box.textContent = texts[problem].replace("{name}", name);
    document.body.setAttribute("data-engine", "failed");
    if (problem !== "missing") return;
    var retry = box.appendChild(document.createElement("button"));
    retry.className = "button primary";
    retry.textContent = texts.retry;
    retry.onclick = () => {
      location.reload();
    };
  }

  /** @param {ErrorEvent} event */
  function watchStartUp(event) {
    // Once the page has started, it reports its own errors.
    if (document.documentElement.hasAttribute("data-started")) return;
    var url = event.target instanceof HTMLScriptElement ? event.target.src : event.filename;
    if (url && url.indexOf(location.origin) === 0) refuse("missing", url.replace(/.*\//, ""));
  }

  document.documentElement.lang = preferredLanguage();
  if (location.protocol === "file:") refuse("file", "");
  else if (missingFeature()) refuse("old", missingFeature());
  else window.addEventListener("error", watchStartUp, true);
})();
