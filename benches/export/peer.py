"""The peers' side of the export benchmark, and the measuring of every side's files.

  peer.py pillow XML PREFIX OUT   cuts the frames and saves them, as a Pillow user would
  peer.py cut XML PREFIX FOLDER   saves the frames as numbered PNGs, for ffmpeg
  peer.py judge XML PREFIX FILE…  prints each file's PSNR on opaque pixels and its length
  peer.py time COMMAND…           prints a command's CPU time, wall time and peak memory
"""

import sys


def cut(xml, prefix):
    from xml.etree import ElementTree

    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None
    sheet = Image.open(xml.removesuffix(".xml") + ".png")
    frames = []
    for entry in ElementTree.parse(xml).getroot():
        if entry.get("name").startswith(prefix):
            keys = "x y width height frameX frameY frameWidth frameHeight".split()
            x, y, w, h, left, top, *box = (int(entry.get(key)) for key in keys)
            frames.append(Image.new("RGBA", box))
            frames[-1].paste(sheet.crop((x, y, x + w, y + h)), (-left, -top))
    return frames


def pillow(xml, prefix, out):
    first, *rest = cut(xml, prefix)
    own = {"gif": {"disposal": 2}, "apng": {}, "webp": {"lossless": True}}[out.rsplit(".")[-1]]
    first.save(out, save_all=True, append_images=rest, duration=1000 / 24, loop=0, **own)


def save_frames(xml, prefix, folder):
    for index, frame in enumerate(cut(xml, prefix)):
        frame.save(f"{folder}/{index:02}.png", compress_level=1)


def judge(xml, prefix, *files):
    import bisect, itertools, json, math

    from PIL import Image, ImageChops, ImageSequence, ImageStat

    truth = cut(xml, prefix)
    for file in files:
        shown = [(it.convert("RGBA"), it.info["duration"]) for it in ImageSequence.Iterator(Image.open(file))]
        ends = list(itertools.accumulate(duration for _, duration in shown))
        squares = count = 0
        for index, frame in enumerate(truth):
            # What shows in the middle of this frame's share of the file's own length.
            picture, _ = shown[bisect.bisect(ends, (index + 0.5) / len(truth) * ends[-1])]
            opaque = frame.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
            errors = ImageStat.Stat(ImageChops.difference(frame, picture).convert("RGB"), opaque)
            squares, count = squares + sum(errors.sum2), count + sum(errors.count)
        psnr = 10 * math.log10(255**2 * count / squares) if squares else None
        print(json.dumps({"psnr": psnr, "length": ends[-1]}))


def time_command(*command):
    import json, resource, subprocess, time

    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"cpu": used.ru_utime + used.ru_stime, "wall": wall, "peak": peak}))


{"pillow": pillow, "cut": save_frames, "judge": judge, "time": time_command}[sys.argv[1]](*sys.argv[2:])
