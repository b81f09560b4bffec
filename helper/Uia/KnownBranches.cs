using System;
using System.Collections.Generic;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>What earlier reads showed of a tree's shape, which lets the next one take fewer calls.</summary>
    internal sealed class KnownBranches
    {
        private const int MaxSmallNodes = 500;

        /// <summary>Well inside the time-out of one call.</summary>
        private const int MaxWholeMs = 800;

        /// <summary>With fewer, reading level by level takes no more than the two calls of a whole fetch.</summary>
        private const int MinContainers = 6;
        private const int MaxRemembered = 10000;
        private readonly object gate = new object();
        private readonly HashSet<string> roots = new HashSet<string>();
        private readonly Dictionary<string, int> small = new Dictionary<string, int>();
        private readonly HashSet<string> refused = new HashSet<string>();
        private readonly HashSet<string> wide = new HashSet<string>();
        private readonly Dictionary<string, string> emptyLabels = new Dictionary<string, string>();

        public bool WasRead(Node root)
        {
            lock (gate) return roots.Contains(root.key);
        }

        /// <summary>How many nodes the branch had, if it was small and all on screen; otherwise 0.</summary>
        public int SmallSize(Node branch)
        {
            int size;
            lock (gate) return !refused.Contains(branch.key) && small.TryGetValue(branch.key, out size) ? size : 0;
        }

        /// <summary>No whole fetch of it is tried again, until a read has shown why this one did not do.</summary>
        public void Refuse(Node branch)
        {
            lock (gate) refused.Add(branch.key);
        }

        /// <summary>Whether one call for all its children has timed out.</summary>
        public bool IsWide(Node container)
        {
            lock (gate) return wide.Contains(container.key);
        }

        public void NoteWide(Node container)
        {
            lock (gate) wide.Add(container.key);
        }

        /// <summary>A WinForms label holds only the links in its text.</summary>
        public bool IsEmptyLabel(Node node)
        {
            string text;
            lock (gate) return IsLabel(node) && emptyLabels.TryGetValue(node.key, out text) && text == node.name;
        }

        public void Learn(Node root, double msPerNode)
        {
            int maxNodes = (int)Math.Min(MaxSmallNodes, MaxWholeMs / msPerNode);
            lock (gate)
            {
                if (roots.Count + small.Count + emptyLabels.Count > MaxRemembered) Forget();
                roots.Add(root.key);
                Measure(root, maxNodes);
            }
        }

        private static bool IsLabel(Node node)
        {
            return node.type == UiaControlType.Text && node.framework == "WinForm" && node.hwnd != 0;
        }

        private void Forget()
        {
            roots.Clear();
            small.Clear();
            refused.Clear();
            wide.Clear();
            emptyLabels.Clear();
        }

        private Extent Measure(Node node, int maxNodes)
        {
            bool unread = node.cut || node.failed;
            bool emptyLabel = IsLabel(node) && !unread && node.Children.Count == 0;
            if (emptyLabel) emptyLabels[node.key] = node.name;
            else emptyLabels.Remove(node.key);
            var extent = new Extent
            {
                Nodes = 1,
                Containers = Containers.MayHaveChildren(node) && !emptyLabel ? 1 : 0,
                HidesSome = unread || node.moreRows || node.rowCount > node.Children.Count || node.states.Contains("offscreen") || ExcelTree.Loops(node),
            };
            foreach (Node child in node.Children)
            {
                Extent part = Measure(child, maxNodes);
                extent.Nodes += part.Nodes;
                extent.Containers += part.Containers;
                extent.HidesSome |= part.HidesSome;
            }
            if (!extent.HidesSome && extent.Nodes <= maxNodes && extent.Containers >= MinContainers) small[node.key] = extent.Nodes;
            else if (small.Remove(node.key)) refused.Remove(node.key);
            return extent;
        }

        private struct Extent
        {
            public int Nodes;
            public int Containers;
            public bool HidesSome;
        }
    }
}
