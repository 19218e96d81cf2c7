// The progress bar, the failure message and the apology.
// Like every classic script that index.html names, it is ES5, so that a browser too old for the
// game can still say so. The build joins them in one function.

function element(tag, attributes, children) {
  var node = document.createElement(tag);
  Object.keys(attributes).forEach(function (name) {
    node.setAttribute(name, attributes[name]);
  });
  (children || []).forEach(function (child) {
    node.appendChild(typeof child === "string" ? document.createTextNode(child) : child);
  });
  return node;
}

function remove(id) {
  var node = document.getElementById(id);
  if (node) node.parentNode.removeChild(node);
}

// Python keeps <html lang> current, so a late apology is in the player's language too.
function text(key) {
  return (site.texts[root.lang] || site.texts[FALLBACK_LANGUAGE])[key];
}

function button(key, className, onClick) {
  var node = element("button", { type: "button", class: className }, [text(key)]);
  node.addEventListener("click", onClick);
  return node;
}

function showProgressBar(inWords) {
  var attributes = {
    id: "boot-bar",
    class: "boot-progress",
    role: "progressbar",
    "aria-label": text("loading"),
    "aria-valuemin": "0",
    "aria-valuemax": "100",
    "aria-valuenow": "0"
  };
  var bar = element("div", attributes, [element("div", {})]);
  var landmark = { id: "boot-progress", "aria-label": text("loading") };
  var words = inWords ? [element("p", { class: "boot-words" }, [text("starting")])] : [];
  document.body.appendChild(element("section", landmark, [bar].concat(words)));
}

function setProgress(fraction) {
  var bar = document.getElementById("boot-bar");
  var percent = String(Math.floor(100 * Math.min(fraction, 1)));
  if (!bar || bar.getAttribute("aria-valuenow") === percent) return;
  bar.setAttribute("aria-valuenow", percent);
  bar.firstChild.style.transform = "scaleX(" + percent / 100 + ")";
  if (percent === "100") bar.setAttribute("aria-valuetext", text("starting"));
}

// Not modal: the rules can still be read behind it.
function showFailure(reason, file, retry) {
  remove("boot-failure");
  var children = [element("p", {}, [text(reason).replace("{{file}}", file)])];
  if (retry) children.push(button("retry", "boot-button", retry));
  var attributes = { id: "boot-failure", class: "boot-panel", role: "alert", "data-reason": reason };
  document.body.appendChild(element("div", attributes, children));
}

function showApology(details, goBack) {
  if (document.getElementById("boot-crash")) return; // the first error is the one that matters
  var area = element("textarea", { id: "boot-details", readonly: "", rows: "6", translate: "no" });
  area.value = details;
  var back = button("crash-back", "boot-button", goBack);
  var copy = button("crash-copy", "boot-button boot-quiet", function () {
    area.focus();
    area.select();
    document.execCommand("copy"); // unlike navigator.clipboard, this works on plain http too
  });
  var attributes = {
    id: "boot-crash",
    class: "boot-panel",
    role: "alertdialog",
    "aria-labelledby": "boot-apology"
  };
  var dialog = element("dialog", attributes, [
    element("p", { id: "boot-apology" }, [text("crashed")]),
    element("label", { for: "boot-details" }, [text("crash-details")]),
    area,
    back,
    copy
  ]);
  // Dismissing it must not uncover a dead board.
  dialog.addEventListener("close", goBack);
  dialog.addEventListener("keydown", function (event) {
    event.stopPropagation();
  });
  document.body.appendChild(dialog);
  dialog.showModal();
  back.focus();
}
