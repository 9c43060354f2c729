// A content script cannot be a module, but it can load one.
void import(chrome.runtime.getURL("roll20/page/main.js"));
