// The screen before Python is there. Taps on home are noted, and game/app/preview.py carries them out.
// A board is only a picture: a move must not be paid for without its read-back and its price.

var homeScreen;
var showsBoard = false;
var earlyTaps = [];

function each(selector, change) {
  Array.prototype.forEach.call(document.querySelectorAll("#app " + selector), change);
}

function prerendered(name) {
  var template = document.getElementById("boot-" + name);
  return template && template.content.firstChild.data;
}

function show(markup) {
  document.getElementById("app").innerHTML = markup;
}

function showAndFocus(markup, action) {
  show(markup);
  window.scrollTo(0, 0);
  var control = document.querySelector('[data-action="' + action + '"]');
  if (control) control.focus({ preventScroll: true });
}

function showHome(stamp) {
  var preview = homePreview(stamp);
  var markup = preview ? preview.markup : prerendered("home-" + root.lang);
  if (markup) show(markup);
  if (!preview && stamp) {
    each("[data-newcomer]", conceal);
  } else if (preview && preview.day !== localDay()) {
    each("[data-dated]", conceal);
  } else if (!stamp && site.files && !hindrance) {
    each(".emblem", function (emblem) {
      emblem.outerHTML = prerendered("demonstration");
    });
  }
  homeScreen = document.getElementById("app").innerHTML;
}

// It keeps its room, so that nothing moves when Python fills it.
function conceal(node) {
  node.classList.add("boot-unknown");
}

// Python will open a link, or the page that was reloaded, so home would only be taken away again.
function showWaiting(stamp) {
  var title = element("h1", {}, [document.title]);
  show(element("main", { class: "boot-waiting", "data-screen": "loading" }, [title]).outerHTML);
  if (stamp || !site.files) return;
  each("h1", function (heading) {
    heading.insertAdjacentHTML("beforebegin", prerendered("demonstration"));
  });
}

function showFirstScreen() {
  var stamp = storageStamp();
  var board = boardPreview(stamp);
  if (board) return showBoard(board.markup);
  if (!hindrance && (location.hash || openPages().length)) return showWaiting(stamp);
  showHome(stamp);
  document.addEventListener("click", onEarlyTap, true);
}

function showBoard(markup) {
  showsBoard = true;
  nineCubes.boardShownAt = performance.now();
  show(markup);
  root.classList.add("boot-board");
  each(":is(button, [role=button])", function (control) {
    control.setAttribute("aria-disabled", "true");
  });
}

function clearBusy() {
  each("[aria-busy]", function (control) {
    control.removeAttribute("aria-busy");
  });
}

// Nearly all of home's buttons lead away, so a second choice replaces the first.
function onEarlyTap(event) {
  var control = event.target.closest && event.target.closest("[data-action]");
  if (!control || control.getAttribute("aria-disabled") === "true") return;
  var tap = [control.getAttribute("data-action"), control.getAttribute("data-value") || ""];
  clearBusy();
  earlyTaps = earlyTaps.filter(function (earlier) {
    return earlier[0] === "dismiss";
  });
  if (tap[0] === "back") return showAndFocus(homeScreen, "rules");
  earlyTaps.push(tap);
  if (tap[0] === "rules") showAndFocus(prerendered("rules-" + root.lang), "back");
  else if (!stopped) control.setAttribute("aria-busy", "true");
}

// For Python: the taps as JSON, or null if there were none.
function earlyReport() {
  return earlyTaps.length ? JSON.stringify(earlyTaps) : null;
}

// Input made while Python held the page arrives after it is ready, but was meant for the picture.
function dropEarlierInput() {
  var now = performance.now();
  ["pointerdown", "click", "keydown"].forEach(function (type) {
    function drop(event) {
      if (event.timeStamp < now) event.stopImmediatePropagation();
      else window.removeEventListener(type, drop, true);
    }
    window.addEventListener(type, drop, true);
  });
}

function endEarlyTaps() {
  if (showsBoard) dropEarlierInput();
  root.classList.remove("boot-board");
  document.removeEventListener("click", onEarlyTap, true);
  clearBusy();
}
