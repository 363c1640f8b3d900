// What a pupil does at /code, in the same way in either browser.
window.coder = {
  text: (selector) => [...document.querySelectorAll(selector)].map((e) => e.innerText).join("\n"),
  async until(holds) {
    for (const end = Date.now() + 100_000; !holds(); await new Promise((wake) => setTimeout(wake, 10))) {
      if (Date.now() > end) throw new Error(`never ${holds}, on a page that shows: ${document.body.innerText}`);
    }
  },
  async sees(selector, text) {
    await this.until(() => this.text(selector).includes(text)).catch((error) => {
      throw new Error(`${selector} lacks ${text}: ${error.message}`);
    });
  },
  async click(selector) {
    await this.until(() => document.querySelector(selector)?.getClientRects().length);
    document.querySelector(selector).click();
  },
  async pick(name) {
    await this.click(`#register [value="${name}"]`);
    await this.click("#register .primary");
    await this.sees("#own-name", name);
    await this.sees("#saved", "Saved with your teacher");
    await this.until(() => !document.getElementById("bench").hidden);
  },
  async write(task, language, source) {
    for (const [id, value] of Object.entries({ task, tongue: language })) {
      document.getElementById(id).value = value;
      document.getElementById(id).dispatchEvent(new Event("change"));
    }
    const editor = document.querySelector(".cm-content");
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", source);
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
    editor.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
  },
  async run(task, language, source) {
    await this.write(task, language, source);
    await this.click("#run");
    await this.until(() => document.querySelector("#outcome .good, #outcome .trouble"));
    return this.text("#outcome");
  },
  async handIn() {
    await this.click("#hand-in");
    await this.sees("#mark", "Handed in");
  },
};
