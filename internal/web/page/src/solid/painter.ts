// Paints a surface on a canvas. This is the only file that uses three.

import {
  BufferGeometry,
  Color,
  DataTexture,
  DoubleSide,
  Float32BufferAttribute,
  FloatType,
  FrontSide,
  GreaterDepth,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  LessEqualDepth,
  LinearSRGBColorSpace,
  Matrix4,
  Mesh,
  OrthographicCamera,
  RGBAFormat,
  Scene,
  ShaderMaterial,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Point, Vector } from "../vector";
import { ballShaders, faceShaders, looks, passes, textureWidth } from "./shaders";
import type { Sight } from "./space";
import type { Surface } from "./surface";

export interface Pose {
  readonly color: string;
  readonly look: keyof typeof looks;
  /** How far the piece has gone from its place. */
  readonly offset: Vector;
}

/** Gives the index of the piece that is seen at a point of the canvas, or -1. */
export type Chart = (at: Point) => number;

/** A finer canvas costs a phone more than it shows. */
const mostDensity = 2;
/** A chart has one pixel for so many of the page's, each way. */
const chartCoarseness = 2;

function geometriesOf({ corners, margins, styles, triangles, balls }: Surface): BufferGeometry[] {
  const faces = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(corners, 3))
    .setAttribute("margins", new Float32BufferAttribute(margins, 4))
    .setAttribute("style", new Float32BufferAttribute(styles, 2))
    .setIndex(triangles);
  if (balls.length === 0) return [faces];
  const squares = new InstancedBufferGeometry()
    .setAttribute("position", new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3))
    .setAttribute("ball", new InstancedBufferAttribute(new Float32Array(balls), 4))
    .setIndex([0, 1, 2, 0, 2, 3]);
  squares.instanceCount = balls.length / 4;
  return [faces, squares];
}

export class Painter {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera();
  private readonly target = new WebGLRenderTarget();
  private readonly uniforms = { pieces: { value: new DataTexture() }, density: { value: 1 } };
  /** For faces and for balls, by pass. */
  private readonly materials = [faceShaders, ballShaders].map((shaders) =>
    Object.values(passes).map((pass) => {
      const isSeeThrough = pass === passes.behind || pass === passes.faint;
      return new ShaderMaterial({
        ...shaders,
        uniforms: this.uniforms,
        defines: { PASS: pass },
        side: shaders === ballShaders ? DoubleSide : FrontSide,
        forceSinglePass: true,
        transparent: true, // or three would draw the opaque passes first
        depthWrite: !isSeeThrough,
        depthFunc: pass === passes.behind ? GreaterDepth : LessEqualDepth,
      });
    }),
  );
  private geometries: BufferGeometry[] = [];
  private surface: Surface | undefined;
  private poses: readonly Pose[] | undefined;

  /** Gives none where there is no WebGL. */
  static on(canvas: HTMLCanvasElement): Painter | undefined {
    const context = canvas.getContext("webgl2", { antialias: true });
    return context ? new Painter(canvas, context) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.sortObjects = false;
    this.scene.matrixAutoUpdate = false;
  }

  paint(surface: Surface, poses: readonly Pose[], sight: Sight) {
    if (surface !== this.surface) this.load(surface);
    if (poses !== this.poses) this.pose(poses);
    this.aim(sight);
    this.renderer.render(this.scene, this.camera);
  }

  /** Says which piece the last painting shows where. */
  chart(): Chart {
    const { renderer, camera, target } = this;
    const { width, height } = target;
    const pixels = new Uint8Array(4 * width * height);
    camera.layers.set(passes.numbers);
    renderer.setRenderTarget(target);
    renderer.render(this.scene, camera);
    renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
    renderer.setRenderTarget(null);
    const view = new DataView(pixels.buffer);
    return ([left, top]) => {
      const [x, y] = [Math.floor(left / chartCoarseness), height - 1 - Math.floor(top / chartCoarseness)];
      return x >= 0 && x < width && y >= 0 && y < height ? (view.getUint32(4 * (y * width + x), true) & 0xffffff) - 1 : -1;
    };
  }

  /** A browser allows only a few contexts, so this one is given up at once. */
  dispose() {
    for (const held of [...this.geometries, ...this.materials.flat(), this.uniforms.pieces.value, this.target]) held.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private load(surface: Surface) {
    for (const held of [...this.geometries, this.uniforms.pieces.value]) held.dispose();
    const rows = Math.floor((2 * surface.shells.length) / textureWidth) + 1;
    const texels = new Float32Array(4 * textureWidth * rows);
    this.uniforms.pieces.value = new DataTexture(texels, textureWidth, rows, RGBAFormat, FloatType);
    this.geometries = geometriesOf(surface);
    this.scene.clear();
    for (const pass of Object.values(passes)) {
      for (const [kind, geometry] of this.geometries.entries()) {
        const mesh = new Mesh(geometry, this.materials[kind]?.[pass]);
        mesh.frustumCulled = false;
        mesh.layers.set(pass);
        this.scene.add(mesh);
      }
    }
    this.surface = surface;
    this.poses = undefined;
  }

  private pose(poses: readonly Pose[]) {
    const texture = this.uniforms.pieces.value;
    const paint = new Color();
    for (const [i, { color, look, offset }] of poses.entries()) {
      paint.setStyle(color, LinearSRGBColorSpace); // which keeps the numbers as they are
      texture.image.data?.set([...offset, looks[look], paint.r, paint.g, paint.b], 8 * i);
    }
    texture.needsUpdate = true;
    this.poses = poses;
  }

  private aim({ width, height, right, up, eye, focus, scale, reach }: Sight) {
    const { renderer, camera, scene } = this;
    const density = Math.min(devicePixelRatio, mostDensity);
    const { domElement: canvas } = renderer;
    if (canvas.width !== Math.floor(width * density) || canvas.height !== Math.floor(height * density)) {
      renderer.setDrawingBufferSize(width, height, density);
    }
    this.uniforms.density.value = density;
    this.target.setSize(Math.ceil(width / chartCoarseness), Math.ceil(height / chartCoarseness));

    const depth = reach * scale;
    Object.assign(camera, { left: -width / 2, right: width / 2, top: height / 2, bottom: -height / 2, near: -depth, far: depth });
    camera.updateProjectionMatrix();
    camera.layers.set(passes.plain);
    if (this.poses?.some(({ look }) => look === "marked")) {
      camera.layers.enable(passes.behind);
      camera.layers.enable(passes.marked);
    }
    if (this.poses?.some(({ look }) => look === "faint")) camera.layers.enable(passes.faint);

    scene.matrix.set(...right, 0, ...up, 0, ...eye, 0, 0, 0, 0, 1);
    scene.matrix.premultiply(new Matrix4().makeScale(scale, scale, scale));
    scene.matrix.multiply(new Matrix4().makeTranslation(-focus[0], -focus[1], -focus[2]));
    scene.matrixWorldNeedsUpdate = true;
  }
}
