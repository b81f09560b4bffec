using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Chromium and Electron build a page's tree only some time after they notice a client, and may drop it again when
    /// none has asked for 30 s.
    /// </summary>
    internal sealed class ChromiumWaker
    {
        private const int ScreenReaderProbe = 1;
        private const int WakeMs = 2000;
        private const int NudgeEveryMs = 5000;

        /// <summary>A blank page looks asleep for ever, and must not make every read wait.</summary>
        private const int WaitAgainAfterMs = 30000;

        /// <summary>A tree slows its app down, so it is let go once the agent has moved on.</summary>
        private const int KeepAwakeMs = 300000;

        private readonly Stopwatch clock = Stopwatch.StartNew();
        private readonly Dictionary<Window, Page> pages = new Dictionary<Window, Page>();
        private Thread keeper;

        public Node Read(List<Window> controls, Func<Node> read, Call call)
        {
            // Each tab and each embedded view has a window of its own. A background tab's is hidden, and so may a covered window's be.
            List<Window> all = controls.FindAll(child => child.ClassName == "Chrome_RenderWidgetHostHWND");
            List<Page> shown = (all.Exists(child => child.Visible) ? all.Where(child => child.Visible) : all).Select(NoteRead).ToList();
            Node tree = read();
            bool isBranch = tree.hwnd == 0 || new Window(tree.hwnd).Root.Id != tree.hwnd;
            if (shown.Count == 0 || isBranch || MayHavePage(tree)) return tree;
            foreach (Page page in shown) Nudge(page.Window);
            if (shown.TrueForAll(page => clock.ElapsedMilliseconds < page.NextWaitMs)) return tree;
            call.WaitUntil(() => MayHavePage(tree = read()), WakeMs);
            foreach (Page page in shown) page.NextWaitMs = clock.ElapsedMilliseconds + WaitAgainAfterMs;
            return tree;
        }

        private static bool MayHavePage(Node node)
        {
            return node.cut || (node.type == UiaControlType.Document && node.Children.Count > 0) || node.Children.Exists(MayHavePage);
        }

        /// <summary>Does what a screen reader does: answers Chromium's probe, and asks the page for its name.</summary>
        private static void Nudge(Window page)
        {
            int ignored;
            if (!page.TrySend(WindowMessage.WM_GETOBJECT, 0, new IntPtr(ScreenReaderProbe), WakeMs, out ignored)) return;
            Guid iid = typeof(IAccessible).GUID;
            IAccessible root;
            if (Oleacc.AccessibleObjectFromWindow(page.Handle, Oleacc.OBJID_CLIENT, ref iid, out root) != 0) return;
            try
            {
                Marshal.FreeBSTR(root.get_accName(0));
            }
            catch (SystemException)
            {
                // Having asked is all that counts.
            }
        }

        private Page NoteRead(Window window)
        {
            lock (pages)
            {
                Page page;
                if (!pages.TryGetValue(window, out page)) pages[window] = page = new Page { Window = window };
                page.ReadMs = clock.ElapsedMilliseconds;
                keeper = keeper ?? Threads.Start("chromium", ApartmentState.MTA, KeepAwake);
                return page;
            }
        }

        private void KeepAwake()
        {
            while (true)
            {
                Thread.Sleep(NudgeEveryMs);
                List<Window> inUse;
                lock (pages)
                {
                    inUse = pages.Values.Where(page => page.Window.Exists && clock.ElapsedMilliseconds - page.ReadMs < KeepAwakeMs).Select(page => page.Window).ToList();
                    foreach (Window unused in pages.Keys.Except(inUse).ToList()) pages.Remove(unused);
                    if (inUse.Count == 0)
                    {
                        keeper = null;
                        return;
                    }
                }
                inUse.ForEach(Nudge);
            }
        }

        private sealed class Page
        {
            public Window Window;
            public long ReadMs;
            public long NextWaitMs;
        }
    }
}
