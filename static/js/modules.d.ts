// This package comes with no types for its two silent videos.
declare module "nosleep.js/src/media.js" {
  const videos: { mp4: string; webm: string };
  export default videos;
}
