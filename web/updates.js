// Keeps a copy for use offline, and offers a new version on the home screen.

import { post } from "./notice.js";

/** @param {import("./fairgrid.js").Fairgrid} app */
export async function keepUpToDate(app) {
  const { serviceWorker } = navigator;
  let hasCopy = !!serviceWorker.controller;
  // Every tab starts anew, since one of the old version would load the new one's workers.
  serviceWorker.addEventListener("controllerchange", () => {
    if (hasCopy) {
      app.saveAndSuspend();
      location.reload();
    }
    hasCopy = true;
  });

  const registration = await serviceWorker.register("service-worker.js");
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    const run = () => registration.waiting?.postMessage("take over");
    post({ phrase: "newVersion", screens: ["Home"], action: { phrase: "update", run } });
  };
  const awaitInstalling = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", awaitInstalling);
  awaitInstalling();
  offer();
  // An installed app may go for weeks without a new start. Offline, this fails and changes nothing.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
