import { h } from "preact";
import { lazy } from "../app/areas.js";

const EventList = lazy("events/list.js", "EventList");
const NewEvent = lazy("events/new.js", "NewEvent");
const EventPage = lazy("events/event.js", "EventPage");
const EventWall = lazy("events/wall.js", "EventWall");

/** @param {{params: import("../app/router.js").Params}} props */
export function Screen({ params: { route, rest, token } }) {
  const [id, part] = rest.split("/");
  if (route === "events" || !id) return h(id === "new" ? NewEvent : EventList, null);
  return part === "screen" ? h(EventWall, { id }) : h(EventPage, { id, token });
}
