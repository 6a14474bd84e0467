/** Reads QR codes from the camera, or from photos and screenshots. No picture leaves the page. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { handInText } from '../../../i18n/text/handIn.js';
import { Button } from '../../ui/button.js';
import { Warning } from '../../ui/fields.js';

const FRAME_MS = 200;
/** The longer side of what is searched. A photo of a screen often reads better small. */
const SIZES = [1000, 500, 2000];

async function codeIn(
  picture: CanvasImageSource,
  width: number,
  height: number,
  sizes: readonly number[],
): Promise<string> {
  const { default: jsQR } = await import('jsqr');
  for (const size of sizes) {
    const scale = Math.min(1, size / Math.max(width, height));
    const canvas = Object.assign(document.createElement('canvas'), {
      width: width * scale,
      height: height * scale,
    });
    const context = canvas.getContext('2d');
    context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const pixels = context?.getImageData(0, 0, canvas.width, canvas.height);
    const text = pixels && jsQR(pixels.data, pixels.width, pixels.height)?.data;
    if (text) return text;
  }
  return '';
}

type OnScan = (text: string, source: string) => unknown;

export function Scanner({ onScan }: { onScan: OnScan }) {
  const [isFilming, setFilming] = useState(false);
  const [fault, setFault] = useState('');

  async function readPhotos(input: HTMLInputElement): Promise<void> {
    for (const file of Array.from(input.files ?? [])) {
      const text = await createImageBitmap(file)
        .then((photo) => codeIn(photo, photo.width, photo.height, SIZES))
        .catch(() => '');
      await onScan(text, file.name);
    }
    input.value = '';
  }

  function fail(): void {
    setFilming(false);
    setFault(handInText.noCamera());
  }

  return (
    <div class="card">
      {/* Browsers offer no camera over plain HTTP, but a phone can still take a photo. */}
      {navigator.mediaDevices && (
        <Button onClick={() => setFilming(!isFilming)}>{handInText.camera({ isFilming })}</Button>
      )}
      {isFilming && <Camera onScan={onScan} onFailure={fail} />}
      <Warning text={isFilming ? '' : fault} />
      <label class="field">
        <span>{handInText.photos()}</span>
        <input
          type="file"
          accept="image/*"
          multiple
          onChange={({ currentTarget }) => readPhotos(currentTarget)}
        />
      </label>
    </div>
  );
}

function Camera({ onScan, onFailure }: { onScan: OnScan; onFailure(): void }) {
  const video = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => {
    const opening = navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: 1280 },
    });
    async function watch(stream: MediaStream): Promise<void> {
      if (video.current) video.current.srcObject = stream;
      for (
        let last = '';
        video.current;
        await new Promise((resolve) => setTimeout(resolve, FRAME_MS))
      ) {
        const { videoWidth, videoHeight } = video.current;
        const text =
          videoWidth > 0 &&
          (await codeIn(video.current, videoWidth, videoHeight, SIZES.slice(0, 1)));
        // A code stays in view for many frames.
        if (!text || text === last) continue;
        last = text;
        await onScan(text, handInText.scanned());
      }
    }
    opening.then(watch).catch(onFailure);
    return () => {
      opening.then(
        (stream) => stream.getTracks().map((track) => track.stop()),
        () => {},
      );
    };
  }, []);
  return <video ref={video} class="camera" autoPlay muted playsInline />;
}
