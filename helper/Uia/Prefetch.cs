using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Fetches the children of many containers in one call, where that is bounded. What it leaves is read singly.</summary>
    internal sealed class Prefetch
    {
        /// <summary>A call takes six containers or 48 labels, so that a slow app still answers it in time.</summary>
        private const int MaxWeight = 48;
        private const int ContainerWeight = 8;

        /// <summary>Each such call looks at all the siblings, so with many the time would grow with their square.</summary>
        private const int MaxFamily = 200;
        private readonly HashSet<Node> tried = new HashSet<Node>();
        private readonly UiaSession uia;
        private readonly KnownBranches known;
        private readonly Guests guests;
        private readonly Crowds crowds;

        public Prefetch(UiaSession uia, KnownBranches known, Guests guests, Crowds crowds)
        {
            this.uia = uia;
            this.known = known;
            this.guests = guests;
            this.crowds = crowds;
        }

        /// <summary>Gives the node its Fetched children, if it can.</summary>
        public void For(Node node)
        {
            try
            {
                if (known.SmallSize(node) > 0) WholeBranch(node);
                else if (node.Parent != null && Containers.IsPlain(node) && !tried.Contains(node) && node.Parent.Children.Count <= MaxFamily) WithSiblings(node);
            }
            catch (Exception error)
            {
                // Reading singly finds the provider that is to blame, but a time-out has cost the read too much to hide.
                if (HelperException.From(error).Code == ErrorCode.Timeout) throw;
            }
        }

        private static int Count(IUIAutomationElement element)
        {
            return 1 + element.GetCachedChildren().Items().Sum(child => Count(child));
        }

        /// <summary>
        /// The branch may have grown since. But the screen holds only so much, so it is still small if nothing in it is off
        /// screen, and the search for such an element ends at the first hidden row of a long list.
        /// </summary>
        private void WholeBranch(Node branch)
        {
            if (guests.AnyHung) return;
            try
            {
                if (branch.Element.FindFirst(TreeScope.Descendants, uia.OffScreenControls) != null) return;
                IUIAutomationElement[] children = branch.Element.FindAllBuildCache(TreeScope.Children, uia.Controls, uia.SubtreeRequest).Items().ToArray();
                // Chromium has been seen to answer such a request with its frame alone.
                if (children.Sum(child => Count(child)) < known.SmallSize(branch) / 2) return;
                branch.Fetched = children;
                branch.FetchedWhole = true;
            }
            finally
            {
                if (!branch.FetchedWhole) known.Refuse(branch);
            }
        }

        /// <summary>One level under this node and some of its waiting siblings: no more than a call for each would fetch.</summary>
        private void WithSiblings(Node node)
        {
            int weight = 0;
            List<Node> siblings = node.Parent.Children.SkipWhile(sibling => sibling != node)
                .Where(sibling => sibling.Queued && Containers.IsPlain(sibling) && !tried.Contains(sibling) && known.SmallSize(sibling) == 0 && !crowds.AreIn(sibling))
                .TakeWhile(sibling => (weight += Containers.HoldsLittle(sibling) ? 1 : ContainerWeight) <= MaxWeight)
                .Where(sibling => NodeReader.KeyOf(sibling.Element) == sibling.key)
                .ToList();
            tried.UnionWith(siblings);
            if (siblings.Count < 2 || guests.AnyHung) return;
            IUIAutomationCondition any = siblings
                .Select(sibling => uia.Automation.CreatePropertyCondition(UiaProperty.RuntimeId, sibling.Element.Cached<int[]>(UiaProperty.RuntimeId)))
                .Aggregate(uia.Automation.CreateOrCondition);
            ILookup<string, IUIAutomationElement> found = node.Parent.Element.FindAllBuildCache(TreeScope.Children, any, uia.FamilyRequest).Items().ToLookup(NodeReader.KeyOf);
            foreach (Node sibling in siblings.Where(sibling => found[sibling.key].Count() == 1))
            {
                sibling.Fetched = found[sibling.key].First().GetCachedChildren().Items().ToArray();
            }
        }
    }
}
