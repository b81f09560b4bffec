using System.Collections.Generic;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Lists top-level windows through Win32, which a frozen app cannot hold up.</summary>
    internal sealed class WindowList
    {
        private readonly ProcessExits exits;
        private Dictionary<Window, AppInfo> apps = new Dictionary<Window, AppInfo>();

        public WindowList(ProcessExits exits)
        {
            this.exits = exits;
        }

        public WindowsResult List(WindowsArgs args)
        {
            var result = new WindowsResult { windows = new List<WindowInfo>(), overlays = new List<WindowInfo>(), foreground = Window.Foreground.Id, setAside = Bookmarks.WindowIds };
            var listed = new Dictionary<Window, AppInfo>();
            foreach (Window window in Window.TopLevel())
            {
                bool visible = window.Visible;
                if (visible ? window.Cloaked : !(args.includeHidden && WindowKind.IsHiddenMain(window))) continue;
                Rectangle bounds = window.Bounds;
                string kind = WindowKind.Of(window);
                if (kind == null || bounds.Width <= 1 || bounds.Height <= 1) continue;
                var info = new WindowInfo
                {
                    id = window.Id,
                    title = window.Title,
                    className = window.ClassName,
                    kind = kind,
                    thread = window.ThreadId,
                    owner = window.Owner.Id,
                    bounds = Box.Of(bounds),
                    enabled = window.Enabled,
                    hidden = !visible,
                    minimized = window.Minimized,
                    maximized = window.Maximized,
                    app = AppOf(window),
                    dialogBox = WindowKind.IsDialogBox(window),
                    runBox = WindowKind.IsRunBox(window),
                    frameless = WindowKind.IsFrameless(window),
                };
                if (!window.Exists) continue;
                listed[window] = info.app;
                (kind == WindowKind.Overlay ? result.overlays : result.windows).Add(info);
            }
            if (!listed.Keys.All(apps.ContainsKey)) result.windows = InPresentOrder(result.windows);
            apps = listed;
            return result;
        }

        /// <summary>A window that was shown during the listing stands where it was while hidden, as a submenu behind its menu.</summary>
        private static List<WindowInfo> InPresentOrder(List<WindowInfo> windows)
        {
            return Window.TopLevel().Join(windows, window => window.Id, info => info.id, (window, info) => info).ToList();
        }

        private AppInfo AppOf(Window window)
        {
            AppInfo known;
            apps.TryGetValue(window, out known);
            int pid = window.ProcessId;
            if (window.ClassName == "ApplicationFrameWindow")
            {
                // The frame belongs to ApplicationFrameHost. The Store app owns a child, which is detached while minimised.
                // One question only, since the child may go between two.
                int contentPid = window.FirstDescendant("Windows.UI.Core.CoreWindow").ProcessId;
                if (contentPid != 0) pid = contentPid;
                else if (known != null) return known;
            }
            if (known != null && known.pid == pid) return known;
            exits.Watch(pid);
            return Processes.Describe(pid);
        }
    }
}
