import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { python } from "../../engine/python";
import { notify } from "../../shell/notices";
import { Button } from "../../ui/Button";
import type { Position } from "../state/position";
import type { Props } from "./PhotoDialog";
import { offered, openCamera, pickPicture } from "./sources";

/** The way from a picture to a position. The rest of this folder loads with the first picture. */
export function PhotoButtons({ onPlay }: Pick<Props, "onPlay">) {
  const [loaded, setLoaded] = useState<{ PhotoDialog: ComponentType<Props> }>();
  const source = offered.value;

  // The reader gets ready while the player finds a picture. A failure shows when it is needed.
  useEffect(() => void python("pictures.prepare").catch(() => undefined), []);

  useEffect(() => {
    if (!source) return;
    import("./PhotoDialog").then(setLoaded, () => {
      offered.value = undefined;
      notify("picture", "The picture reader could not be loaded. Reload the page and try again.");
    });
  }, [source]);

  function play(position: Position) {
    offered.value = undefined;
    onPlay(position);
  }

  return (
    <>
      <Button look="small" icon="camera" onClick={openCamera}>
        Camera
      </Button>
      <Button look="small" icon="picture" onClick={pickPicture}>
        Picture
      </Button>
      {source && loaded && <loaded.PhotoDialog source={source} onPlay={play} />}
    </>
  );
}
