using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>WPF creates only the rows in view, so the others are read by scrolling to them, a page at a time.</summary>
    internal abstract class WpfRows : RowSource
    {
        private int unseenRows = 2;

        protected WpfRows(UiaSession uia, IUIAutomationElement list)
        {
            Uia = uia;
            List = list;
            Request = RowText.CreateRequest(uia);
            Request.AddProperty(UiaProperty.GridItemColumn);
        }

        protected UiaSession Uia { get; private set; }
        protected IUIAutomationElement List { get; private set; }
        protected IUIAutomationCacheRequest Request { get; private set; }

        /// <summary>Null for another toolkit's list, and for one that has no items of WPF's.</summary>
        public static WpfRows Of(UiaSession uia, IUIAutomationElement list, Call call)
        {
            if (list.Cached<string>(UiaProperty.FrameworkId) != WpfFields.Framework) return null;
            var grid = list.TryPattern<IUIAutomationGridPattern>(UiaPattern.Grid);
            if (grid != null) return new WpfGridRows(uia, list, grid, call);
            var container = list.TryPattern<IUIAutomationItemContainerPattern>(UiaPattern.ItemContainer);
            return container == null ? null : new WpfListRows(uia, list, container, call);
        }

        /// <summary>What a row or cell shows. Its name is no guide, since WPF falls back on the name of the item's class.</summary>
        protected IEnumerable<string> ShownIn(IUIAutomationElement parent)
        {
            return parent.GetCachedChildren().Items()
                .Where(IsContent)
                .SelectMany(part => IsWrapper(part) ? ShownIn(part) : new[] { CaptionOfBox(part), TextOfPart(part) })
                .Where(text => text.Length > 0);
        }

        protected abstract void ScrollTo(int row);

        /// <summary>Scrolls to a later row, so that this one is at the top. Some rows of a page lie outside the view, which it learns by missing.</summary>
        protected void TurnTo(int row, int pageRows, Func<bool> isCreated)
        {
            ScrollTo(Math.Min(Count - 1, row + Math.Max(0, pageRows - unseenRows)));
            if (isCreated()) return;
            unseenRows++;
            ScrollTo(row);
        }

        protected IUIAutomationElement[] CreatedRows()
        {
            return List.FindAllBuildCache(TreeScope.Children, Uia.Controls, Request).Items().Where(child => child.Cached<int>(UiaProperty.ControlType) != UiaControlType.Header).ToArray();
        }

        /// <summary>As a cell, a check box gives only its state.</summary>
        private static string CaptionOfBox(IUIAutomationElement part)
        {
            bool isBox = part.Cached<int?>(UiaProperty.ToggleToggleState).HasValue;
            return isBox ? part.Cached<string>(UiaProperty.Name) ?? "" : "";
        }

        /// <summary>A tree item also holds its expander, a button without a name, and the items below it.</summary>
        private static bool IsContent(IUIAutomationElement part)
        {
            int type = part.Cached<int>(UiaProperty.ControlType);
            if (type == UiaControlType.Button) return !string.IsNullOrEmpty(part.Cached<string>(UiaProperty.Name));
            return type != UiaControlType.Image && type != UiaControlType.TreeItem;
        }

        /// <summary>A date picker is a custom control too, but has a value.</summary>
        private static bool IsWrapper(IUIAutomationElement part)
        {
            if (!part.Cached<int?>(UiaProperty.GridItemRow).HasValue && part.Cached<string>(UiaProperty.ValueValue) != null) return false;
            int type = part.Cached<int>(UiaProperty.ControlType);
            return type == UiaControlType.Custom || type == UiaControlType.Pane || type == UiaControlType.Group;
        }

        private string TextOfPart(IUIAutomationElement part)
        {
            bool isChoice = part.Cached<int>(UiaProperty.ControlType) == UiaControlType.ComboBox && part.Cached<string>(UiaProperty.ValueValue) == null;
            if (!isChoice) return RowText.OfCell(part);
            string[] chosen = WpfFields.ChosenIn(Uia, part) ?? Array.Empty<string>();
            return string.Join(" ", chosen.Length > 1 ? chosen.Skip(1) : chosen);
        }
    }
}
