// What a newcomer needs when a lesson is open in JupyterLab or JupyterLite. Other notebooks are let be.

const RUN_ALL = "notebook:run-all-cells"; // The Run menu ends in this command too.
const STYLE = `
.jp-OutputArea-child:has(.dk-not-run), .dk-run-me { display: none; }
.jp-NotebookPanel:has(.dk-not-run) > .dk-run-me {
  position: absolute; z-index: 10; inset: auto 0 0; display: block; margin: 0; padding: 0.8em 1em;
  background: #ffd92e; color: #16283d; font: 700 20px/1.3 system-ui, sans-serif; text-align: center;
}`;

let isLite = false;

// The teacher's page and the print shop make no Lesson, but they have its line on how to start.
function isLesson(panel) {
  const cells = panel?.hasClass("jp-NotebookPanel") ? [...(panel.model?.cells ?? [])] : [];
  const tellsHowToStart = (cell) => cell.getMetadata("tags")?.includes("lab-only");
  const makesALesson = (cell) => /from dicekit\b[^]*= Lesson\(/.test(cell.sharedModel.getSource());
  return cells.some((cell) => tellsHowToStart(cell) || makesALesson(cell));
}

// JupyterLab keeps the active cell in sight as outputs come, so scrolling alone would not last.
function show(notebook, index) {
  notebook.activeCellIndex = index;
  notebook.scrollToItem(index, "start");
}

// Run All goes to the last cell at once, and so do we to the first. A jump at the end of a long
// run would take the page from a learner who has begun to read, so only a failure makes one.
async function backToStart(panel, run) {
  await new Promise(requestAnimationFrame);
  show(panel.content, 0);
  if ((await run) || panel.isDisposed) return;
  const hasFailed = ({ model }) => model.outputs?.toJSON().some((one) => one.output_type === "error");
  const failed = panel.content.widgets.findIndex(hasFailed);
  if (failed >= 0) show(panel.content, failed);
}

// The notice shows for as long as any such output is left, and running a cell removes its output.
function askToRun(panel, output) {
  output.node.textContent = "";
  output.addClass("dk-not-run");
  if (panel.node.querySelector(".dk-run-me")) return;
  const notice = Object.assign(document.createElement("p"), { className: "dk-run-me", role: "alert", dir: "auto" });
  const tr = (message) => panel.model.getMetadata("dicekit")?.words?.[message] ?? message; // A translated copy has them.
  notice.textContent = tr("This lesson is not running. Choose Run in the menu, then Run All Cells.");
  panel.node.append(notice);
}

// JupyterLite would say "Loading" until Python has started, though no kernel outlives its page.
function isLost({ widgets, node }) {
  const words = widgets.length ? "" : node.textContent;
  return words.endsWith("model not found") || (isLite && words.startsWith("Loading widget"));
}

// A saved notebook names widgets that ended with their kernel.
export function explainLostWidgets({ WidgetRenderer: { prototype } }) {
  const render = prototype.renderModel;
  prototype.renderModel = async function (model) {
    await render.call(this, model);
    if (!isLost(this)) return this.removeClass("dk-not-run");
    let panel = this.parent;
    while (panel && !panel.hasClass("jp-NotebookPanel")) panel = panel.parent;
    if (isLesson(panel)) askToRun(panel, this);
  };
}

export const plugin = {
  id: "dicekit:lessons",
  autoStart: true,
  activate({ commands, shell, name }) {
    isLite = name === "JupyterLite";
    document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
    commands.commandExecuted.connect((_, { id, result }) => {
      if (id === RUN_ALL && isLesson(shell.currentWidget)) backToStart(shell.currentWidget, result);
    });
  },
};
