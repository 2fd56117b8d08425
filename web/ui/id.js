import { useMemo } from "preact/hooks";

let issued = 0;

/** Not Preact's useId, which starts again in each sheet and so gives its labels to the page's fields. */
export function useUniqueId() {
  return useMemo(() => `field-${++issued}`, []);
}
