// anywidget gives a script two seconds to load. If a slow tablet takes longer, the widget is drawn
// but never hears from the kernel again. This finds that out, and reconnects it.

export function reconnectIfLate(model) {
  let whole; // what anywidget hands us is only a front for the model
  model.on("change:dk_probe", (changed) => (whole = changed));
  model.set("dk_probe", Math.random());
  whole?._handle_comm_msg?.({ content: { data: { method: "probe" } } })?.catch(() => {
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(whole));
    whole.comm.on_msg(plainWidget._handle_comm_msg.bind(whole));
    whole.comm.send({ method: "request_state" });
  });
}
