import { XMLParser } from "fast-xml-parser";
import { getPathLength } from "geolib";

const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" });

export function trackLength(xml) {
  const points = parser.parse(xml).gpx.trk.trkseg.trkpt;
  return getPathLength(points.map(({ lat, lon }) => ({ latitude: Number(lat), longitude: Number(lon) })));
}
