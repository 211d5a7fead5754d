import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Returns a ref for a box, and the size that the box has now, which is 0 by 0 until it is laid out. */
export function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { box, width, height };
}
