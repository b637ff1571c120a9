// All pieces are one mesh, and a texture says where each is and how it looks. So thousands take one call to draw or move.
// Once projected, lengths are in pixels and the eye looks down Z.

/** How a piece is shown. */
export const looks = { hidden: 0, plain: 1, marked: 2, faint: 3 };

/** What a material draws, in turn: the plain pieces, what they hide of the marked ones, those, the faint ones, or numbers. */
export const passes = { plain: 0, behind: 1, marked: 2, faint: 3, numbers: 4 };

/** The texture's width. A piece has two texels: its offset and look, then its colour. */
export const textureWidth = 1024;

const varyings = `
flat varying vec3 paint;
flat varying int piece;
`;

const placing = `${varyings}
uniform sampler2D pieces;

// Projects a point of a piece, and out of sight if this pass leaves the piece out.
vec4 place(vec3 point, float number) {
  piece = int(number);
  ivec2 texel = ivec2(2 * piece % ${textureWidth}, 2 * piece / ${textureWidth});
  vec4 state = texelFetch(pieces, texel, 0);
  paint = texelFetch(pieces, texel + ivec2(1, 0), 0).rgb;
  int look = int(state.w);
  bool drawn = look == ${looks.plain} && (PASS == ${passes.plain} || PASS == ${passes.numbers})
    || look == ${looks.marked} && PASS != ${passes.plain} && PASS != ${passes.faint}
    || look == ${looks.faint} && PASS == ${passes.faint};
  return drawn ? modelViewMatrix * vec4(point + state.xyz, 1) : vec4(0, 0, 1e9, 1);
}
`;

const shading = `${varyings}
uniform float density;

const vec3 ink = vec3(0.137, 0.149, 0.184);
const vec3 lamp = vec3(-0.35, 0.75, 0.56);

// How much of a pixel a line covers, given the pixel's distance from it.
float line(float away, float width) {
  return clamp(width * density + 0.5 - away, 0.0, min(1.0, 2.0 * width));
}

// Lights a point, and inks it by its distances in pixels from the nearest edge and seam. Small faces get thin lines.
vec4 shade(vec3 normal, float gloss, float edge, float seam, float size) {
  if (PASS == ${passes.numbers}) return vec4((ivec3(piece + 1) >> ivec3(0, 8, 16)) & 255, 255) / 255.0;
  float width = min(size / density / 24.0, 1.0);
  vec3 color = paint * (0.82 + 0.27 * dot(normal, lamp)) + gloss;
  color = mix(color, ink, 0.2 * line(seam, 0.5 * width));
  if (PASS == ${passes.marked}) color = mix(color, vec3(1), line(edge, 1.0 + 2.0 * width));
  color = mix(color, ink, line(edge, width));
  if (PASS == ${passes.plain} || PASS == ${passes.marked}) return vec4(color, 1);
  float lines = max(line(edge, 1.2), 0.5 * line(seam, 0.5));
  if (PASS == ${passes.behind}) return vec4(mix(color, vec3(1), line(edge, 1.2)), 0.5 + 0.3 * lines);
  return vec4(mix(color, vec3(0.5), lines), 0.2 + 0.6 * lines);
}
`;

export const faceShaders = {
  vertexShader: `${placing}
attribute vec4 margins;
attribute vec2 style;
varying vec4 margin;
varying vec3 seen;
flat varying int strokes;

void main() {
  vec4 point = place(position, style.x);
  margin = margins;
  seen = point.xyz;
  strokes = int(style.y);
  gl_Position = projectionMatrix * point;
}`,
  fragmentShader: `${shading}
varying vec4 margin;
varying vec3 seen;
flat varying int strokes;

void main() {
  vec4 across = dFdx(margin), up = dFdy(margin);
  vec4 away = margin * inversesqrt(across * across + up * up + 1e-20);
  vec3 nearest = vec3(1e6); // by stroke
  for (int side = 0; side < 4; side++) {
    int stroke = (strokes >> 2 * side) & 3;
    nearest = min(nearest, mix(vec3(1e6), vec3(away[side]), equal(ivec3(0, 1, 2), ivec3(stroke))));
  }
  gl_FragColor = shade(normalize(cross(dFdx(seen), dFdy(seen))), 0.0, nearest.z, nearest.y, dot(away, vec4(0.5)));
}`,
};

/** A ball is a square that faces the eye. Its pixels work out the rest, so it is round at any size. */
export const ballShaders = {
  vertexShader: `${placing}
attribute vec4 ball;
varying vec2 spot;
flat varying vec2 depth; // of its centre, and from there to its front

void main() {
  float radius = 0.5 * length(modelViewMatrix[0].xyz);
  spot = position.xy;
  gl_Position = projectionMatrix * (place(ball.xyz, ball.w) + vec4(radius * spot, 0, 0));
  depth = 0.5 * vec2(gl_Position.z + 1.0, radius * projectionMatrix[2].z);
}`,
  fragmentShader: `${shading}
varying vec2 spot;
flat varying vec2 depth;

void main() {
  float radius = 1.0 / dFdx(spot.x), inside = 1.0 - length(spot);
  if (inside < 0.0) discard;
  vec3 normal = vec3(spot, sqrt(max(0.0, 1.0 - dot(spot, spot))));
  float gloss = 0.25 * pow(max(0.0, dot(normal, normalize(lamp + vec3(0, 0, 1)))), 40.0);
  gl_FragDepth = depth.x + depth.y * normal.z;
  gl_FragColor = shade(normal, gloss, inside * radius, 1e6, 2.0 * radius);
  if (PASS != ${passes.numbers}) gl_FragColor.a *= min(1.0, 0.3 + inside * radius);
}`,
};
