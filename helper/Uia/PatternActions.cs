using System;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class PatternArgs
    {
        [DataMember] public int window;
        [DataMember] public string key;
        [DataMember] public string op;
        [DataMember] public string text;
        [DataMember] public double number;
        [DataMember] public TextAnchor first;
        [DataMember] public TextAnchor last;

        /// <summary>Pages to scroll; negative is left or up.</summary>
        [DataMember] public int pagesX;
        [DataMember] public int pagesY;
    }

    [DataContract]
    public sealed class PatternResult
    {
        /// <summary>False while the app is still inside the call, as it is while it shows a modal dialog.</summary>
        [DataMember] public bool returned;
    }

    internal sealed class PatternActions
    {
        private readonly UiaSession uia;

        public PatternActions(UiaSession uia)
        {
            this.uia = uia;
        }

        public PatternResult Perform(PatternArgs args, Call call)
        {
            Window window = Window.Existing(args.window);
            window.RequireResponse();
            if (PendingCalls.Block(window)) throw new HelperException(ErrorCode.PatternUnavailable, "the app is still inside an earlier UI Automation call");
            bool onlyMovesView = args.op == "scrollIntoView" || args.op == "scroll" || args.op == "selectText";
            return new PatternResult { returned = PendingCalls.Run(window, Prepare(uia.Recall(args.key), args, call), call, mayStay: !onlyMovesView) };
        }

        /// <summary>Looks the pattern up first, so that a missing one is known not to have sent anything.</summary>
        private Action Prepare(IUIAutomationElement element, PatternArgs args, Call call)
        {
            switch (args.op)
            {
                case "invoke":
                    return element.Pattern<IUIAutomationInvokePattern>(UiaPattern.Invoke).Invoke;
                case "select":
                    return element.Pattern<IUIAutomationSelectionItemPattern>(UiaPattern.SelectionItem).Select;
                case "expand":
                    RefuseSplitButton(element);
                    return element.Pattern<IUIAutomationExpandCollapsePattern>(UiaPattern.ExpandCollapse).Expand;
                case "collapse":
                    return element.Pattern<IUIAutomationExpandCollapsePattern>(UiaPattern.ExpandCollapse).Collapse;
                case "scrollIntoView":
                    return element.Pattern<IUIAutomationScrollItemPattern>(UiaPattern.ScrollItem).ScrollIntoView;
                case "focus":
                    return PrepareFocus(element);
                case "setValue":
                    var value = element.Pattern<IUIAutomationValuePattern>(UiaPattern.Value);
                    return () => value.SetValue(args.text);
                case "setRange":
                    var range = element.Pattern<IUIAutomationRangeValuePattern>(UiaPattern.RangeValue);
                    return () => range.SetValue(args.number);
                case "scroll":
                    var scroll = element.Pattern<IUIAutomationScrollPattern>(UiaPattern.Scroll);
                    return () => Scroll(scroll, args, call);
                case "selectText":
                    return TextSelection.Between(element.Pattern<IUIAutomationTextPattern>(UiaPattern.Text), args.first, args.last, call).Select;
                default:
                    throw new HelperException(ErrorCode.InvalidArgument, "unknown pattern op " + args.op);
            }
        }

        /// <summary>WinForms expands a split button by its default action, which is its command. A drop-down button looks the same.</summary>
        private void RefuseSplitButton(IUIAutomationElement element)
        {
            int type = element.Cached<int>(UiaProperty.ControlType);
            if ((type == UiaControlType.Button || type == UiaControlType.SplitButton) && ControlClass.IsWinForms(uia.HostOf(element)))
            {
                throw new HelperException(ErrorCode.PatternUnavailable, "only a click on its arrow opens this button's menu without running its command");
            }
        }

        private Action PrepareFocus(IUIAutomationElement element)
        {
            Window host = uia.HostOf(element);
            bool isCell = element.Is(UiaProperty.IsGridItemPatternAvailable) || element.Cached<int>(UiaProperty.ControlType) == UiaControlType.DataItem;
            // In the grids that WinForms draws itself, only selecting a cell makes it the current one.
            var cell = isCell && ControlClass.IsWinForms(host) && ControlClass.BaseName(host) == "window"
                ? element.TryPattern<IUIAutomationLegacyIAccessiblePattern>(UiaPattern.LegacyIAccessible)
                : null;
            return () =>
            {
                ControlFocus.ActivateDocuments(host);
                element.SetFocus();
                if (cell != null) cell.Select(Oleacc.SELFLAG_TAKEFOCUS | Oleacc.SELFLAG_TAKESELECTION);
            };
        }

        private static void Scroll(IUIAutomationScrollPattern scroll, PatternArgs args, Call call)
        {
            for (int page = Math.Max(Math.Abs(args.pagesX), Math.Abs(args.pagesY)); page > 0; page--)
            {
                call.ThrowIfCancelled();
                scroll.Scroll(Amount(args.pagesX), Amount(args.pagesY));
            }
        }

        private static ScrollAmount Amount(int pages)
        {
            return pages == 0 ? ScrollAmount.NoAmount : pages > 0 ? ScrollAmount.LargeIncrement : ScrollAmount.LargeDecrement;
        }
    }
}
