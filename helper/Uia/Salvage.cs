using System;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Reads children that could not be fetched together, since one property of one of them can fail the whole request.</summary>
    internal static class Salvage
    {
        /// <returns>Whether each child could at least be named.</returns>
        public static bool ChildrenOf(Node parent, UiaSession uia, int maxNodes, Func<bool> outOfTime)
        {
            parent.moreRows = VisibleRows.IsLong(parent);
            IUIAutomationCondition wanted = parent.moreRows ? uia.OnScreenControls : uia.Controls;
            bool all = true;
            foreach (IUIAutomationElement child in parent.Element.FindAllBuildCache(TreeScope.Children, wanted, uia.BareRequest).Items().Take(maxNodes + 1))
            {
                parent.cut = outOfTime();
                if (parent.cut) break;
                Node node = Try(() => NodeReader.Read(child.BuildUpdatedCache(uia.ElementRequest)))
                    ?? Try(() => NodeReader.ReadIdentity(child.BuildUpdatedCache(uia.IdentityRequest)));
                if (node != null) parent.Children.Add(node);
                all &= node != null;
            }
            return all;
        }

        private static Node Try(Func<Node> read)
        {
            try
            {
                return read();
            }
            catch (Exception error)
            {
                if (HelperException.From(error).Code == ErrorCode.Timeout) throw;
                return null;
            }
        }
    }
}
