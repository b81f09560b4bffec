using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Chromium and Electron build a page's tree only some time after they notice a client.</summary>
    internal sealed class ChromiumWaker
    {
        private const int ScreenReaderProbe = 1;
        private const int WakeMs = 2000;
        private readonly HashSet<Window> woken = new HashSet<Window>();

        public Node Read(List<Window> controls, Func<Node> read, Call call)
        {
            // Each tab and each embedded view has a window of its own, and a background tab's is hidden.
            List<Window> pages = controls.Where(child => child.ClassName == "Chrome_RenderWidgetHostHWND" && child.Visible).Where(FirstSight).ToList();
            if (pages.Count == 0) return read();
            int ignored;
            foreach (Window page in pages) page.TrySend(WindowMessage.WM_GETOBJECT, 0, new IntPtr(ScreenReaderProbe), WakeMs, out ignored);
            Node tree = null;
            call.WaitUntil(() => HasPage(tree = read()), WakeMs);
            return tree;
        }

        private static bool HasPage(Node node)
        {
            return (node.type == UiaControlType.Document && node.Children.Count > 0) || node.Children.Any(HasPage);
        }

        private bool FirstSight(Window page)
        {
            lock (woken)
            {
                woken.RemoveWhere(known => !known.Exists);
                return woken.Add(page);
            }
        }
    }
}
