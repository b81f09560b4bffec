namespace DshComputer
{
    /// <summary>The methods that work on a kept frame. src/helper/methods.ts is the other side.</summary>
    internal static class PixelMethods
    {
        public static void AddTo(MethodTable methods, FrameStore frames)
        {
            methods.Add<EncodeArgs, EncodeResult>("encode", (args, call) => PictureEncoder.Encode(frames.Get(args.frame), args));
            methods.Add<PaintArgs, PaintResult>("paintOver", (args, call) => Screenshots.PaintOver(frames, args));
            methods.Add<CutoutArgs, CutoutResult>("cutOut", (args, call) => Cutout.Make(frames, args));
            methods.Add<BoxesArgs, BoxesResult>("boxes", (args, call) => ShapeFinder.Find(frames.Get(args.frame)));
            methods.Add<SignaturesArgs, SignaturesResult>("signatures", (args, call) => Signatures.Of(frames.Get(args.frame), args.regions));
            methods.Add<CompareArgs, CompareResult>("compare", (args, call) => FrameComparer.Compare(frames.Get(args.before), frames.Get(args.after), args.region));
        }
    }
}
