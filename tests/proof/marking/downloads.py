"""What a learning system hands over."""

import io
import zipfile


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A zip's bytes, from each member's name and content."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def as_zip(folder, files, name="submissions.zip"):
    (folder / name).write_bytes(zipped(files))
    return folder / name


def as_folder(folder, files):
    for name, content in files.items():
        path = folder / "class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / "class"
