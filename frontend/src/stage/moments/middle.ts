import { Vector3 } from "three";
import { PLACES } from "../../pacing/places";
import { Pose } from "../cards/pose";
import { laidPose } from "../cards/spots";

/** Between the middles of a trick's four cards. */
export const MIDDLE_OF_TRICK = PLACES.reduce(
  (sum, place) => sum.addScaledVector(laidPose(place, new Pose()).position, 1 / PLACES.length),
  new Vector3(),
);
