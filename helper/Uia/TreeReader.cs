using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class TreeArgs
    {
        [DataMember] public int window;

        /// <summary>Reads only the branch under this element.</summary>
        [DataMember] public string key;
        [DataMember] public int maxNodes;
        [DataMember] public int budgetMs;
    }

    [DataContract]
    public sealed class TreeResult
    {
        [DataMember] public List<Node> nodes;
        [DataMember] public string source;

        /// <summary>How many windows lie within what was read, hidden ones too, or how many buttons were read, if those are more.</summary>
        [DataMember] public int controls;
    }

    /// <summary>Reads one window: through UI Automation if that answers, and otherwise its standard controls.</summary>
    internal sealed class TreeReader
    {
        private readonly UiaSession uia;
        private readonly ChromiumWaker chromium = new ChromiumWaker();
        private readonly KnownBranches known = new KnownBranches();
        private readonly Supplements supplements = new Supplements();

        public TreeReader(UiaSession uia)
        {
            this.uia = uia;
        }

        public TreeResult Read(TreeArgs args, Call call)
        {
            Window window = Window.Existing(args.window);
            window.RequireResponse();
            List<Window> controls = HostOfBranch(window, args.key).Descendants();
            try
            {
                if (uia.Problem == null && !PendingCalls.Block(window))
                {
                    return Result(chromium.Read(controls, () => new TreeWalk(uia, known, window, controls, args, call).Run(), call), "uia", controls);
                }
            }
            catch (Exception error)
            {
                Window.Existing(args.window).RequireResponse();
                call.ThrowIfCancelled();
                if (args.key != null) throw HelperException.From(error);
            }
            return Result(ControlTree.Read(window, args.maxNodes, call), "win32", controls);
        }

        private TreeResult Result(Node root, string source, List<Window> controls)
        {
            var result = new TreeResult { nodes = new List<Node>(), source = source };
            GridFocus.Correct(root);
            InstallerTree.AddCheckMarks(root);
            root.Flatten(0, result.nodes);
            EmptyLabels.DropNames(result.nodes);
            supplements.AddTo(result.nodes);
            result.controls = Math.Max(controls.Count, result.nodes.Count(node => node.type == UiaControlType.Button));
            return result;
        }

        /// <summary>The control that is the branch, so that reading it alone does not cost more in a larger window.</summary>
        private static Window HostOfBranch(Window window, string key)
        {
            const string OfWindow = "42.";
            int id;
            return key != null && key.StartsWith(OfWindow, StringComparison.Ordinal) && int.TryParse(key.Substring(OfWindow.Length), out id) ? new Window(id) : window;
        }
    }
}
