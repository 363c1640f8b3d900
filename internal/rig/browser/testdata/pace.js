// Frames come 20 times a second, as they do on a slow device.
{
  const nextPaint = requestAnimationFrame.bind(window);
  const due = new Map();
  let asked = 0;
  const frame = (time) => {
    for (const id of [...due.keys()]) {
      const draw = due.get(id);
      due.delete(id);
      try {
        draw?.(time);
      } catch (error) {
        reportError(error);
      }
    }
  };
  let timer = 0;
  window.requestAnimationFrame = (draw) => {
    timer ||= setTimeout(() => {
      timer = 0;
      nextPaint(frame);
    }, 50);
    due.set(++asked, draw);
    return asked;
  };
  window.cancelAnimationFrame = (id) => due.delete(id);
}
