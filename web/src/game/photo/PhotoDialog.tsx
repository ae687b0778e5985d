import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../../engine/python";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Waiting } from "../../ui/Waiting";
import type { Position } from "../state/position";
import { Corners } from "./Corners";
import type { Picture } from "./decode.worker";
import { Review } from "./Review";
import { decode, type Point, type Reading, recognise } from "./recognise";
import { offered, pickPicture, type Source } from "./sources";
import { Viewfinder } from "./Viewfinder";
import { sentence } from "./words";
import "./photo.css";

export interface Props {
  source: Source;
  onPlay: (position: Position) => void;
}

/** How far a picture has got. With neither a reading nor trouble, it is being read. */
interface Progress {
  picture?: Picture;
  corners?: readonly Point[];
  reading?: Reading;
  trouble?: string;
}

const NOT_LOADED = "The picture reader could not be loaded. Check your connection and try again.";

export function PhotoDialog({ source, onPlay }: Props) {
  return (
    <Dialog title="Read a picture" onClose={() => (offered.value = undefined)}>
      {source === "camera" ? (
        <Viewfinder onTaken={(taken) => (offered.value = taken)} />
      ) : (
        <Steps key={source} file={source} onPlay={onPlay} />
      )}
    </Dialog>
  );
}

function Steps({ file, onPlay }: { file: Blob; onPlay: Props["onPlay"] }) {
  const [{ picture, corners, reading, trouble }, setProgress] = useState<Progress>({});

  async function read(marked?: readonly Point[]) {
    const reached: Progress = { picture, corners: marked };
    setProgress({});
    try {
      reached.picture ??= await decode(file);
      reached.reading = await recognise(reached.picture, marked);
    } catch (error) {
      reached.trouble = error instanceof Refusal ? sentence(error.message) : NOT_LOADED;
    }
    setProgress(reached);
  }
  useEffect(() => void read(), []);

  if (picture && reading) {
    const onCorners = () => setProgress({ picture, corners, trouble: "" });
    return <Review image={picture.image} reading={reading} onPlay={onPlay} onCorners={onCorners} />;
  }
  if (trouble === undefined) return <Waiting>Reading the picture, on this device…</Waiting>;
  return (
    <>
      {trouble && <p role="alert">{trouble}</p>}
      {trouble === NOT_LOADED ? (
        <Button onClick={() => read(corners)}>Retry</Button>
      ) : (
        picture && <Corners image={picture.image} start={corners} onDone={read} />
      )}
      <Button look="small plain" onClick={pickPicture}>
        Pick another picture
      </Button>
    </>
  );
}
