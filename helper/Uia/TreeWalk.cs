using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// One bounded read, level by level. A single request for an unknown tree could not be bounded, and one bad provider
    /// would fail all of it.
    /// </summary>
    internal sealed class TreeWalk
    {
        private const int MaxDepth = 64;
        private const int AnswerMarginMs = 200;
        private readonly Stopwatch clock = new Stopwatch();
        private readonly HashSet<string> keys = new HashSet<string>();
        private readonly Queue<Node> unread = new Queue<Node>();
        private readonly UiaSession uia;
        private readonly KnownBranches known;
        private readonly Window window;
        private readonly TreeArgs args;
        private readonly Call call;
        private readonly HashSet<int> controls;
        private readonly Guests guests;
        private readonly Crowds crowds;
        private readonly Prefetch prefetch;
        private int budgetMs;
        private long hungMs;

        public TreeWalk(UiaSession uia, KnownBranches known, Window window, List<Window> controls, TreeArgs args, Call call)
        {
            this.uia = uia;
            this.known = known;
            this.window = window;
            this.args = args;
            this.call = call;
            this.controls = new HashSet<int>(controls.Select(control => control.Id));
            guests = new Guests(window, controls);
            crowds = new Crowds(controls);
            prefetch = new Prefetch(uia, known, guests, crowds);
        }

        public Node Run()
        {
            Node root = NodeReader.Read(args.key == null
                ? uia.Automation.ElementFromHandleBuildCache(window.Handle, uia.ElementRequest)
                : uia.Recall(args.key).BuildUpdatedCache(uia.ElementRequest));
            Register(root, args.key ?? "42." + window.Id);
            // In a first read, both the app and this process are still loading and compiling their side of it.
            budgetMs = known.WasRead(root) ? args.budgetMs : args.budgetMs * 2;
            clock.Start();
            if (args.key == null || Containers.MayHaveChildren(root)) unread.Enqueue(root);
            while (unread.Count > 0)
            {
                call.ThrowIfCancelled();
                Node next = unread.Dequeue();
                if (keys.Count >= args.maxNodes || next.depth >= MaxDepth || (next.Fetched == null && OutOfTime())) next.cut = true;
                else if (next.hwnd != 0 && next.Fetched == null && guests.IsHung(new Window(next.hwnd))) next.failed = true;
                else ReadChildren(next);
            }
            known.Learn(root, clock.Elapsed.TotalMilliseconds / keys.Count);
            WpfFields.Complete(uia, window, root, args.key == null);
            return root;
        }

        private static bool DrawsItsControls(Node node)
        {
            return node.framework == "WPF" || node.framework == "XAML";
        }

        /// <summary>Waiting for a hung provider does not use up the others' time, as long as the request could outlast one more.</summary>
        private bool OutOfTime()
        {
            return clock.ElapsedMilliseconds - hungMs > budgetMs || call.RemainingMs < hungMs + AnswerMarginMs;
        }

        private void ReadChildren(Node parent)
        {
            // A provider's first failure is often transient. After the second, one child may be to blame.
            for (int attempt = 0; attempt < (StringList.Handles(parent.control) ? 2 : 3); attempt++)
            {
                long startedMs = clock.ElapsedMilliseconds;
                try
                {
                    parent.Children.Clear();
                    bool whole = attempt < 2 && Fetch(parent);
                    bool complete = attempt < 2 || Salvage.ChildrenOf(parent, uia, args.maxNodes, OutOfTime);
                    if (whole) AddCellEditor(parent);
                    ExcelTree.MendChildren(uia, parent);
                    // Owned windows appear under their owner, but are read on their own.
                    parent.Children.RemoveAll(child => child.hwnd != 0 && child.hwnd != window.Id && !controls.Contains(child.hwnd) && new Window(child.hwnd).Root.Id == child.hwnd);
                    // Older WPF apps keep collapsed controls in the tree, where they could be found and pressed.
                    if (!window.Minimized) parent.Children.RemoveAll(child => child.framework == "WPF" && child.bounds == null && child.states.Contains("offscreen") && !child.can.Contains("scrollItem"));
                    Adopt(parent, whole);
                    parent.failed = !complete;
                    return;
                }
                catch (Exception error)
                {
                    string code = HelperException.From(error).Code;
                    // A toolkit that draws its controls answers on the window's thread. If that runs, they were too many for one call.
                    bool wide = code == ErrorCode.Timeout && DrawsItsControls(parent) && !known.IsWide(parent) && window.Responds(WindowMessaging.AnswerMs);
                    if (wide) known.NoteWide(parent);
                    if (code == ErrorCode.Timeout && parent.depth == 0 && !wide) throw;
                    if (code == ErrorCode.Timeout) hungMs += clock.ElapsedMilliseconds - startedMs;
                    parent.Children.Clear();
                    parent.Fetched = null;
                    parent.FetchedWhole = false;
                    parent.failed = true;
                    if (code == ErrorCode.Timeout && !wide) return;
                }
            }
        }

        /// <returns>Whether the children came with all their descendants, as nodes.</returns>
        private bool Fetch(Node parent)
        {
            if (StringList.Handles(parent.control))
            {
                new StringList(new Window(parent.hwnd)).Fill(parent);
                return true;
            }
            if (VisibleRows.IsLong(parent))
            {
                new VisibleRows(uia, parent).Fill();
                return true;
            }
            // A short list of rows is small enough for one call.
            bool whole = parent.rowCount.HasValue && parent.IsClassic;
            bool singly = !whole && (crowds.AreIn(parent) || known.IsWide(parent));
            if (parent.Fetched == null && !whole && !singly) prefetch.For(parent);
            IEnumerable<IUIAutomationElement> children = parent.Fetched
                ?? (singly ? ChildrenSingly(parent) : null)
                ?? parent.Element.FindAllBuildCache(TreeScope.Children, uia.Controls, whole ? uia.SubtreeRequest : uia.ElementRequest).Items();
            foreach (IUIAutomationElement child in ExcelTree.IsSheet(parent) ? children : children.Take(args.maxNodes + 1))
            {
                parent.Children.Add(whole ? NodeReader.ReadBranch(child) : NodeReader.Read(child));
            }
            return whole;
        }

        /// <summary>A call for each, so that none comes near its time-out, and what was read is kept when the time is up.</summary>
        private IEnumerable<IUIAutomationElement> ChildrenSingly(Node parent)
        {
            IUIAutomationElement child = uia.Walker.GetFirstChildElementBuildCache(parent.Element, uia.ElementRequest);
            while (child != null)
            {
                call.ThrowIfCancelled();
                yield return child;
                parent.cut = OutOfTime();
                child = parent.cut ? null : uia.Walker.GetNextSiblingElementBuildCache(child, uia.ElementRequest);
            }
            // A control that is destroyed or hidden on the way has no next sibling, though the rest are still there.
            int last = parent.Children.Count == 0 ? 0 : parent.Children[parent.Children.Count - 1].hwnd;
            if (last != 0 && !new Window(last).Visible) parent.cut = true;
        }

        private void Adopt(Node parent, bool whole)
        {
            for (int position = 0; position < parent.Children.Count; position++)
            {
                if (keys.Count >= args.maxNodes)
                {
                    parent.Children.RemoveRange(position, parent.Children.Count - position);
                    parent.cut = true;
                    return;
                }
                Node child = parent.Children[position];
                child.Parent = parent;
                child.depth = parent.depth + 1;
                Register(child, parent.key + "/" + position);
                if (whole) AdoptFetched(child);
                else if (Containers.MayHaveChildren(child)) Schedule(child);
            }
        }

        /// <summary>A standard list within a branch that came whole, such as a cell's combo box, is still read by message.</summary>
        private void AdoptFetched(Node node)
        {
            if (StringList.Handles(node.control))
            {
                node.Children.Clear();
                Fetch(node);
            }
            Adopt(node, true);
        }

        /// <summary>The control in which a cell is being edited belongs to no row, so a read of the rows can miss it.</summary>
        private void AddCellEditor(Node grid)
        {
            if (grid.hwnd == 0 || StringList.Handles(grid.control)) return;
            var host = new Window(grid.hwnd);
            Window editor = host.Focus;
            if (editor == host || !host.Contains(editor)) return;
            if (ControlClass.Of(editor.Parent) == ControlClass.ComboBox) editor = editor.Parent;
            if (!grid.Holds(editor)) grid.Children.Add(NodeReader.ReadBranch(uia.Automation.ElementFromHandleBuildCache(editor.Handle, uia.SubtreeRequest)));
        }

        private void Schedule(Node node)
        {
            node.FetchedWhole = node.Parent.FetchedWhole;
            if (node.FetchedWhole) node.Fetched = node.Element.GetCachedChildren().Items().ToArray();
            else if (known.IsEmptyLabel(node)) return;
            node.Queued = true;
            unread.Enqueue(node);
        }

        /// <summary>Some providers give no runtime id, or the same one to several elements.</summary>
        private void Register(Node node, string positionalKey)
        {
            if (node.key == null || !keys.Add(node.key)) keys.Add(node.key = positionalKey);
            if (node.Element != null) uia.Remember(node.key, node.Element);
        }
    }
}
