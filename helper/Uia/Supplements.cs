using System;
using System.Collections.Generic;

namespace DshComputer
{
    /// <summary>Adds to a tree what its elements' properties leave out. A tree is still good without any of it.</summary>
    internal sealed class Supplements
    {
        private readonly ToolBars toolBars = new ToolBars();

        public void AddTo(List<Node> nodes)
        {
            // What failed to list its children may be hung, and would hold up each message.
            List<Node> answering = nodes.FindAll(node => !node.failed);
            Action[] parts =
            {
                () => answering.ForEach(toolBars.Fill),
                () => ToolTips.Name(answering),
                () => TextSelection.Describe(answering),
            };
            foreach (Action part in parts)
            {
                try
                {
                    part();
                }
                catch (Exception error)
                {
                    if (HelperException.From(error).Code == ErrorCode.Timeout) return;
                }
            }
        }
    }
}
