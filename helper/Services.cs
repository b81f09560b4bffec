using System;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Wires the parts together and names the methods. src/helper/methods.ts is the other side.</summary>
    internal sealed class Services : IDisposable
    {
        private readonly UiaSession uia;
        private readonly GraphicsCapture capture = new GraphicsCapture();
        private readonly TextRecognizer recognizer = new TextRecognizer();
        private readonly Lazy<ClipboardOwner> clipboard = new Lazy<ClipboardOwner>(() => new ClipboardOwner());

        public Services(Func<IUIAutomation2> createAutomation)
        {
            uia = new UiaSession(createAutomation);
            Paster.Recover(clipboard);
        }

        public MethodTable Methods()
        {
            var methods = new MethodTable();
            var exits = new ProcessExits();
            var windows = new WindowList(exits);
            var frames = new FrameStore();
            var rows = new RowReader(uia);
            var points = new ClickPoints(uia);
            methods.Add<Empty, SystemStatus>("status", (args, call) => SystemStatus.Read(uia));
            methods.Add<Empty, ResourceUse>("resourceUse", (args, call) => ResourceUse.Read());
            methods.Add<WindowsArgs, WindowsResult>("windows", (args, call) => windows.List(args));
            methods.Add<WindowArgs>("window", WindowOperations.Perform);
            methods.Add<TreeArgs, TreeResult>("tree", new TreeReader(uia).Read);
            methods.Add<PatternArgs, PatternResult>("pattern", new PatternActions(uia).Perform);
            methods.Add<TextArgs, TextResult>("text", new DocumentText(uia).Read);
            methods.Add<TextArgs, SelectionResult>("selection", (args, call) => TextSelection.Read(uia, args));
            methods.Add<ClickPointArgs, ClickPoint>("clickPoint", points.Find);
            methods.Add<ControlArgs>("control", ControlActions.Perform);
            methods.Add<RowsArgs, RowsResult>("rows", rows.Read);
            methods.Add<RowsArgs>("revealRow", rows.Reveal);
            methods.Add<NamedItemArgs, NamedItemCount>("countItems", new NamedItems(uia).Count);
            methods.Add<NamedItemArgs>("revealItem", new NamedItems(uia).Reveal);
            methods.Add<InputArgs>("input", (args, call) => InputScript.Play(args, points, call));
            Workbook.AddTo(methods);
            SafetyMethods.AddTo(methods, uia);
            methods.Add<GrabArgs, GrabResult>("grab", (args, call) => Screenshots.Grab(frames, capture, args, call));
            methods.Add<GlanceArgs, Glance>("glance", (args, call) => Glance.Take(args));
            methods.Add<RecognizeArgs, RecognizeResult>("recognize", (args, call) => recognizer.Recognize(frames.Get(args.frame), args, call));
            methods.Add<Empty, PixelStatus>("pixelStatus", (args, call) => PixelStatus.Read(capture, recognizer, call));
            PixelMethods.AddTo(methods, frames);
            methods.Add<Empty, ClipboardContent>("readClipboard", (args, call) => clipboard.Value.Read(call));
            methods.Add<ClipboardContent>("writeClipboard", (args, call) => clipboard.Value.Write(args, call));
            methods.Add<PasteArgs, PasteResult>("paste", (args, call) => Paster.Paste(clipboard.Value, args, call));
            UserMethods.AddTo(methods, clipboard);
            methods.Add<InstalledArgs, InstalledResult>("installedApps", (args, call) => InstalledApps.List(args));
            methods.Add<LaunchArgs, FolderResult>("isFolder", (args, call) => Launcher.IsFolder(args));
            methods.Add<LaunchArgs, LaunchResult>("launch", (args, call) => Launcher.Launch(args, exits, call));
            methods.Add<ExitArgs, ExitResult>("exitCode", exits.Read);
            return methods;
        }

        public void Dispose()
        {
            Paster.Finish(clipboard);
            capture.Dispose();
            recognizer.Dispose();
        }
    }
}
