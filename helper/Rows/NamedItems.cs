using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class NamedItemArgs
    {
        [DataMember] public string key;
        [DataMember] public string name;
    }

    [DataContract]
    public sealed class NamedItemCount
    {
        [DataMember] public int count;
    }

    /// <summary>Has the shell's list of files search itself by name. Going through its items would load each one, and scroll to it.</summary>
    internal sealed class NamedItems
    {
        private const int Several = 2;
        private readonly UiaSession uia;

        public NamedItems(UiaSession uia)
        {
            this.uia = uia;
        }

        /// <summary>It is documented to search by name or selection only, and its grid is only how the items are laid out.</summary>
        public static bool IsItemsView(IUIAutomationElement list)
        {
            return "UIItemsView".Equals(list.GetCurrentPropertyValue(UiaProperty.ClassName));
        }

        public NamedItemCount Count(NamedItemArgs args, Call call)
        {
            var result = new NamedItemCount();
            IUIAutomationElement item = null;
            while (result.count < Several && (item = Next(args, item)) != null) result.count++;
            return result;
        }

        public void Reveal(NamedItemArgs args, Call call)
        {
            IUIAutomationElement item = Next(args, null);
            if (item == null) throw new HelperException(ErrorCode.ElementUnavailable, "the list has changed");
            call.BeforeSending();
            // Realising an item scrolls to it, also where it then has no pattern for that.
            Items.TryScrollTo(item);
        }

        private IUIAutomationElement Next(NamedItemArgs args, IUIAutomationElement after)
        {
            return uia.Recall(args.key).Pattern<IUIAutomationItemContainerPattern>(UiaPattern.ItemContainer).FindItemByProperty(after, UiaProperty.Name, args.name);
        }
    }
}
