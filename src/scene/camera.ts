import type { Box, Point, Scene } from "./scene.ts";

/** The part of a scene that is on show, and how many pixels one of its units takes. */
export interface Window extends Box {
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How the reader looks at a scene. At zoom 1 it just fits; the centre is in the scene's units. */
export interface Camera {
  readonly zoom: number;
  readonly centre?: Point;
  /** The reader has not zoomed, so the zoom is ours to choose. */
  readonly isAutomatic?: boolean;
}

/** A tiny scene, such as a board of one cell, is not blown up past this. */
const LARGEST_FIT = 1.6;

/** A scene's text is too small to read below the first of these, and comfortable at the second. */
const ILLEGIBLE_SCALE = 0.42;
const READING_SCALE = 0.75;

export const FIRST_CAMERA: Camera = { zoom: 1, isAutomatic: true };

export function fitScale(scene: Size, screen: Size): number {
  return Math.min(screen.width / scene.width, screen.height / scene.height, LARGEST_FIT);
}

/** What a screen shows. It never looks past the scene's edge, except to centre a small one. */
export function windowOf(scene: Size, screen: Size, { zoom, centre }: Camera): Window {
  const scale = fitScale(scene, screen) * zoom;
  const [width, height] = [screen.width / scale, screen.height / scale];
  const start = (middle: number, seen: number, whole: number) =>
    seen >= whole ? (whole - seen) / 2 : Math.min(Math.max(middle - seen / 2, 0), whole - seen);
  return {
    x: start(centre?.x ?? scene.width / 2, width, scene.width),
    y: start(centre?.y ?? scene.height / 2, height, scene.height),
    width,
    height,
    scale,
  };
}

export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** The camera for a step. `follow` brings the scene's focus into view. */
export function aimed(scene: Scene, screen: Size, camera: Camera, follow: boolean): Camera {
  if (!camera.isAutomatic) return follow ? following(scene, screen, camera) : camera;
  const fit = fitScale(scene, screen);
  const zoom = scene.mustBeLegible && fit < ILLEGIBLE_SCALE ? READING_SCALE / fit : 1;
  return following(scene, screen, { centre: { x: 0, y: 0 }, ...camera, zoom });
}

/** The same camera, unless the scene's focus has left its view. */
function following(scene: Scene, screen: Size, camera: Camera): Camera {
  if (!scene.focus || camera.zoom === 1) return camera;
  const { x, y, width, height } = windowOf(scene, screen, camera);
  const centre = centreOf(scene.focus);
  const within = (at: number, from: number, length: number) =>
    Math.abs(at - from - length / 2) < length * 0.4;
  return within(centre.x, x, width) && within(centre.y, y, height) ? camera : { ...camera, centre };
}
