import { h } from "preact";
import { useEffect, useMemo } from "preact/hooks";

/**
 * A picture that exists only in this page's memory, and what is drawn over it.
 * @param {{file: Blob, alt: string, children?: import("preact").ComponentChildren}} props
 */
export function Picture({ file, alt, children }) {
  const src = useAddress(file);
  return h("div", { class: "camera-picture" }, h("img", { src, alt, draggable: false }), children);
}

/** @param {Blob} file */
export function useAddress(file) {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}
