import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";

/** A computer's camera. A phone opens its own camera app instead, which focuses better. */
export function Viewfinder({ onTaken }: { onTaken: (picture: Blob) => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<"opening" | "live" | "refused">("opening");

  useEffect(() => {
    const open = async () =>
      navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1920 } });
    const opening = open();
    opening.then(
      (stream) => video.current && Object.assign(video.current, { srcObject: stream }),
      () => setState("refused"),
    );
    return () => void opening.then(stop, () => undefined);
  }, []);

  function take() {
    if (!video.current) return;
    const { videoWidth: width, videoHeight: height } = video.current;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(video.current, 0, 0);
    canvas.toBlob((picture) => picture && onTaken(picture), "image/jpeg", 0.95);
  }

  if (state === "refused") {
    return (
      <p role="alert">No camera could be opened. Allow this page to use one, or pick a file.</p>
    );
  }
  return (
    <>
      <video class="photo-video" ref={video} autoplay muted onPlaying={() => setState("live")} />
      <div class="photo-summary">
        <p>Hold the whole grid in view.</p>
        <Button look="primary" disabled={state !== "live"} onClick={take}>
          Take picture
        </Button>
      </div>
    </>
  );
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
