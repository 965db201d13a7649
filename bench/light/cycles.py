"""Bakes the diffuse light of the job in a folder with Cycles. Run by cycles.ts: blender -b -P cycles.py -- FOLDER"""
import json
import math
import sys
import time
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

folder = Path(sys.argv[-1])
job = json.loads((folder / "job.json").read_text())
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene


def image_of(name, size):
    return bpy.data.images.new(name, *size, float_buffer=True, is_data=True)


def add_mesh(shape, material):
    corners = numpy.reshape(shape["positions"], (-1, 3))
    mesh = bpy.data.meshes.new("mesh")
    mesh.from_pydata(corners.tolist(), [], numpy.arange(len(corners)).reshape(-1, 3).tolist())
    uvs = (numpy.reshape(shape["texels"], (-1, 2)) + 0.5) / shape["size"]
    mesh.uv_layers.new().data.foreach_set("uv", uvs.ravel())
    mesh.materials.append(material)
    thing = bpy.data.objects.new("thing", mesh)
    scene.collection.objects.link(thing)
    return thing


def painted_material(lightmap):
    """Lambertian, and black from behind. The lightmap is its active image, which is what Blender bakes to."""
    paint = image_of("paint", job["room"]["size"])
    colours = numpy.reshape(job["reflectance"], (-1, 3))
    paint.pixels = numpy.hstack([colours, numpy.ones((len(colours), 1))]).ravel()
    material = bpy.data.materials.new("paint")
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    texture, diffuse, sides = (nodes.new("ShaderNode" + kind) for kind in ("TexImage", "BsdfDiffuse", "MixShader"))
    texture.image, texture.interpolation = paint, "Closest"
    # Cycles takes a black surface to receive no light, and the meters have no paint of their own.
    if lightmap is None or "meters" not in job:
        link(texture.outputs["Color"], diffuse.inputs["Color"])
    link(nodes.new("ShaderNodeNewGeometry").outputs["Backfacing"], sides.inputs[0])
    link(diffuse.outputs[0], sides.inputs[1])
    link(sides.outputs[0], nodes["Material Output"].inputs["Surface"])
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = lightmap
    return material


def add_light(light):
    """A bake holds irradiance over pi, which is the solver's unit."""
    is_moon = "toward" in light
    data = bpy.data.lights.new("light", "SUN" if is_moon else "POINT")
    thing = bpy.data.objects.new("light", data)
    strength = max(light["light"])
    data.color = [part / strength for part in light["light"]]
    if is_moon:
        data.energy, data.angle = strength * math.pi, 2 * light["spread"]
        thing.rotation_euler = Vector(light["toward"]).to_track_quat("Z", "Y").to_euler()
    else:
        data.energy, data.shadow_soft_size = strength * 4 * math.pi**2, light["radius"]
        thing.location = light["position"]
    scene.collection.objects.link(thing)


lightmap = image_of("lightmap", job.get("meters", job["room"])["size"])
if "meters" in job:
    add_mesh(job["room"], painted_material(None))
    target = add_mesh(job["meters"], painted_material(lightmap))
    target.visible_diffuse = target.visible_shadow = False
else:
    target = add_mesh(job["room"], painted_material(lightmap))
for each in job["lights"]:
    add_light(each)
scene.world = bpy.data.worlds.new("sky")
scene.world.use_nodes = True
scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = [*job["sky"], 1]

scene.render.engine = "CYCLES"
cycles = scene.cycles
cycles.samples, cycles.seed = job["samples"], job["seed"]
cycles.use_adaptive_sampling = cycles.use_denoising = False
cycles.max_bounces = cycles.diffuse_bounces = 16
cycles.sample_clamp_indirect = cycles.light_sampling_threshold = 0
target.select_set(True)
bpy.context.view_layer.objects.active = target

wall, cpu = time.perf_counter(), time.process_time()
bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=1)
timing = {"wallSeconds": time.perf_counter() - wall, "cpuSeconds": time.process_time() - cpu}
light = numpy.reshape(lightmap.pixels[:], (-1, 4))[:, :3]
(folder / "result.json").write_text(json.dumps({**timing, "light": light.ravel().tolist()}))
