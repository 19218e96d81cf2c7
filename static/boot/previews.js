// Keeps markup that Python made for the next visit, and finds the piece that is still true.
// Home goes in localStorage. A board belongs to one tab's history, so it goes in sessionStorage.

var HASHED_ENDS = 2048; // characters at each end of an item: a long record is too slow to read whole

function previewKey() {
  return "ninecubes-preview:" + base;
}

// Changes with the version, and with anything that is saved. Empty if nothing is.
function storageStamp() {
  var hash = 0;
  function add(key) {
    var item = localStorage.getItem(key);
    var text = key + item.length + item.slice(0, HASHED_ENDS) + item.slice(-HASHED_ENDS);
    for (var at = 0; at < text.length; at++) hash = (Math.imul(hash, 65599) + text.charCodeAt(at)) | 0;
  }
  try {
    var keys = Object.keys(localStorage).filter(function (key) {
      return key.indexOf("ninecubes:" + base + ":") === 0;
    });
    keys.sort().forEach(add);
    return keys.length ? site.version + ":" + hash : "";
  } catch (error) {
    return "";
  }
}

function keepPreviews(area, stamp, previews) {
  try {
    if (!previews.length) window[area].removeItem(previewKey());
    else window[area].setItem(previewKey(), JSON.stringify({ stamp: stamp, previews: previews }));
  } catch (error) {
    // Storage is full or blocked. What is there has an old stamp, and will not be shown.
  }
}

// A checkout's sources change with no new version, so it shows none.
function keptPreviews(area, stamp) {
  try {
    var kept = JSON.parse(window[area].getItem(previewKey()));
    return kept.previews.filter(function (preview) {
      var isWhole = preview.markup.indexOf("data-screen") >= 0;
      return site.files && kept.stamp === stamp && preview.language === root.lang && isWhole;
    });
  } catch (error) {
    return [];
  }
}

function localDay() {
  var now = Date.now();
  return new Date(now - new Date(now).getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

// The pages that this entry of the history has open. A reload closes any dialog over them.
function openPages() {
  try {
    return JSON.parse(history.state).filter(function (route) {
      return route[0] !== "dialog";
    });
  } catch (error) {
    return [];
  }
}

function boardPreview(stamp) {
  function fits(preview) {
    var sameLayout = Object.keys(preview.media).every(function (query) {
      return matchMedia(query).matches === preview.media[query];
    });
    var samePlace = JSON.stringify(preview.trail) === JSON.stringify(openPages());
    return sameLayout && samePlace && preview.day === localDay();
  }
  try {
    return location.hash ? null : keptPreviews("sessionStorage", stamp).filter(fits)[0];
  } catch (error) {
    return null;
  }
}

// Today's if it was made, and else the latest, of which the caller shows only what has no date.
function homePreview(stamp) {
  var homes = keptPreviews("localStorage", stamp);
  var todays = homes.filter(function (preview) {
    return preview.day === localDay();
  });
  return todays[0] || homes.pop();
}

// For game/browser/previews.py.
var previews = {
  stamp: storageStamp,
  keepHomes: function (stamp, homes) {
    keepPreviews("localStorage", stamp, homes);
  },
  keepBoard: function (stamp, board) {
    keepPreviews("sessionStorage", stamp, board ? [board] : []);
  }
};
