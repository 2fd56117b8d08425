import { h } from "preact";
import { useRef } from "preact/hooks";
import { ApiError, localProblem } from "../api/client.js";
import { t } from "../app/i18n.js";
import { shrink } from "./shrink.js";

export const READING_MILLIS = 90_000;
const MOST_MEGABYTES = 20;

/**
 * A hidden file input, and a way to open it.
 * @param {Record<string, string>} attributes
 * @param {(file: File) => void} onChosen
 */
export function useFileInput(attributes, onChosen) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {Event} event */
  function onChange(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const chosen = field.files?.[0];
    field.value = "";
    if (chosen) onChosen(chosen);
  }
  return {
    input: h("input", { ref, type: "file", hidden: true, onChange, ...attributes }),
    open: () => ref.current?.click(),
  };
}

/**
 * One photo at a time. A file input opens the phone's camera even on plain HTTP.
 * @param {(action: () => Promise<unknown>) => void} run of `useAction`
 * @param {(photo: Blob) => Promise<unknown>} onPhoto
 */
export function usePhoneCamera(run, onPhoto) {
  return useFileInput({ accept: "image/*", capture: "environment" }, (chosen) =>
    run(async () => {
      const photo = await shrink(chosen);
      if (photo.size > MOST_MEGABYTES * 2 ** 20) {
        const say = () => t("camera.tooLarge", { megabytes: MOST_MEGABYTES });
        throw new ApiError(413, localProblem("too-large", say));
      }
      await onPhoto(photo);
    }),
  );
}
